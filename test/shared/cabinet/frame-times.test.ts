import { blame, FrameTimes } from '../../../shared/cabinet/frame-times';

function after(gap: number, script: number, crowded: boolean) {
  const frames = new FrameTimes();
  for (let frame = 0; frame < 5000; frame++) {
    frames.add(frame * gap, script, 'battle', false);
    frames.needsLoad(true);
    if (frame % 10 === 9) frames.takeLoad(crowded);
  }
  return frames;
}

test.each([
  [null, 16.7, 1, true],
  ['script', 50, 40, true],
  ['drawing', 50, 1, false],
  ['machine', 50, 1, true],
])(
  'the blame goes to %s for frames of %d ms with %d of script on a machine that is crowded: %s',
  (culprit, gap, script, crowded) => {
    expect(blame(after(gap, script, crowded).latest(120))).toBe(culprit);
  },
);

test('the log keeps only the latest hitches, each with its cause', () => {
  const { hitches, hitchCount } = after(200, 1, true);
  expect([hitches.length, hitchCount]).toEqual([20, 4999]);
  expect(hitches.at(-1)).toMatchObject({ gap: 200, culprit: 'machine', screen: 'battle' });
});

test('a long gap is a hitch, with the script time of the frame before it, and a rest is none', () => {
  const frames = new FrameTimes();
  expect(frames.summary()).toBeNull();
  for (let frame = 0; frame < 300; frame++) frames.add(frame * 16, 1, 'battle', false);
  frames.add(4800, 140, 'battle', false);
  frames.add(4950, 1, 'service', true);
  frames.add(5200, 1, 'service', true);
  expect(frames.hitches).toEqual([
    { time: 4950, gap: 150, script: 140, screen: 'battle', culprit: 'script' },
  ]);
  expect(frames.summary()).toEqual({ typical: 16, slow: 16, slowScript: 1 });
});

test('main is asked once for a hitch, and its answer leaves earlier hitches as they were', () => {
  const frames = new FrameTimes();
  const asks = (time: number) => (frames.add(time, 1, 'battle', false), frames.needsLoad(false));
  expect([0, 16, 66, 266, 466].map(asks)).toEqual([false, false, false, true, false]);
  frames.takeLoad(true);
  expect([482, 682].map(asks)).toEqual([false, true]);
  frames.takeLoad(false);
  expect(frames.hitches.map(({ culprit }) => culprit)).toEqual(['machine', 'machine', 'drawing']);
});
