import { FrameTimes } from '../../../shared/cabinet/frame-times';

test('a long gap is a hitch, with the script time of the frame before it, and a rest is none', () => {
  const frames = new FrameTimes();
  expect(frames.summary()).toBeNull();
  for (let frame = 0; frame < 300; frame++) frames.add(frame * 16, 1, 'battle', false);
  frames.add(4800, 140, 'battle', false);
  frames.add(4950, 1, 'service', true);
  frames.add(5200, 1, 'service', true);
  expect(frames.hitches).toEqual([{ time: 4950, gap: 150, script: 140, screen: 'battle' }]);
  expect(frames.summary()).toEqual({ typical: 16, slow: 16, slowScript: 1 });
});
