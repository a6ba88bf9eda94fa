import { Clock } from '../../../renderer/loop/clock';

function watched() {
  const seen = { ticks: 0, inputs: [] as number[] };
  const clock = new Clock<{ time: number }>(
    () => seen.inputs.push(seen.ticks),
    () => seen.ticks++,
  );
  return { clock, seen };
}

const DAY = 86_400_000;

test.each([5, 30, 50, 60, 144, 240])(
  'a %i Hz display plays sixty ticks a second, after thirty days too',
  (rate) => {
    for (const start of [0, 30 * DAY]) {
      const { clock, seen } = watched();
      for (let frame = 0; frame <= rate * 100; frame++) {
        const now = start + (frame * 1000) / rate;
        if (frame % 3 === 0) clock.add({ time: now - 1 });
        const fraction = clock.advance(now);
        if (fraction < 0 || fraction >= 1) throw new Error(`fraction ${fraction}`);
      }
      expect(Math.abs(seen.ticks - 6001)).toBeLessThanOrEqual(1);
    }
  },
);

test('at five frames a second each input still lands on the tick in which it happened', () => {
  const { clock, seen } = watched();
  clock.advance(0);
  for (const time of [10, 90, 190]) clock.add({ time });
  clock.advance(201);
  expect(seen.inputs).toEqual([1, 6, 12]);
});

test('an input is played by the next frame, even when no tick is due', () => {
  const { clock, seen } = watched();
  clock.advance(0);
  clock.add({ time: 3 });
  clock.advance(7);
  expect(seen).toEqual({ ticks: 2, inputs: [1] });
});

test('after a stall it resumes without catching up, and loses no input', () => {
  const { clock, seen } = watched();
  clock.advance(0);
  clock.add({ time: 2000 });
  clock.advance(5000);
  expect(seen.ticks).toBeLessThanOrEqual(3);
  expect(seen.inputs).toHaveLength(1);
});
