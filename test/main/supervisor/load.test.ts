import { crowdedOut } from '../../../main/supervisor/load';

test.each([
  ['other programs fill the cores', 0, 0.2, true],
  ['the game fills them, drawing in software', 0.02, 0.9, false],
  ['other programs are busy, but leave cores free', 0.4, 0.1, false],
])('when %s', (_what, idle, own, crowded) => {
  const before = { elapsed: 900, idle: 500, own: 70 };
  expect(crowdedOut(before, { elapsed: 901, idle: 500 + idle, own: 70 + own })).toBe(crowded);
});
