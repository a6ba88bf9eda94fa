import { blame, FrameTimes } from '../../../shared/cabinet/frame-times';

function after(gap: number, script: number, held: number) {
  const frames = new FrameTimes();
  for (let frame = 0; frame < 5000; frame++) frames.add(frame * gap, script, 'battle', false, held);
  return frames;
}

test.each([
  [null, 16.7, 1, 0],
  ['script', 50, 40, 0],
  ['drawing', 50, 1, 0],
  ['machine', 50, 1, 25],
])(
  'the blame goes to %s for frames of %d ms with %d of script and %d held up',
  (culprit, gap, script, held) => {
    expect(blame(after(gap, script, held).latest(120))).toBe(culprit);
  },
);

test('the log keeps only the latest hitches, each with its cause', () => {
  const { hitches, hitchCount } = after(200, 1, 150);
  expect([hitches.length, hitchCount]).toEqual([20, 4999]);
  expect(hitches.at(-1)).toMatchObject({ gap: 200, culprit: 'machine', screen: 'battle' });
});

test('a long gap is a hitch, with the script time of the frame before it, and a rest is none', () => {
  const frames = new FrameTimes();
  expect(frames.summary()).toBeNull();
  for (let frame = 0; frame < 300; frame++) frames.add(frame * 16, 1, 'battle', false, 0);
  frames.add(4800, 140, 'battle', false, 0);
  frames.add(4950, 1, 'service', true, 0);
  frames.add(5200, 1, 'service', true, 0);
  expect(frames.hitches).toEqual([
    { time: 4950, gap: 150, script: 140, screen: 'battle', culprit: 'script' },
  ]);
  expect(frames.summary()).toEqual({ typical: 16, slow: 16, slowScript: 1 });
});
