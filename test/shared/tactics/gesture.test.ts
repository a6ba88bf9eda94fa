import { edge } from '../../../shared/bus/input';
import { commandInMind, edgesFor, newGesture, readEdge, TAP_TICKS } from '../../../shared/tactics/gesture';

const SKILLS = 4;

/** `+up` presses, `-up` releases and `...` lets a tap's time pass. */
function hands(script: string, skills = SKILLS) {
  const gesture = newGesture();
  let tick = 0;
  const said = script.split(' ').flatMap((word) => {
    tick += word === '...' ? TAP_TICKS : 1;
    return word === '...'
      ? []
      : (readEdge(gesture, edge(0, word.slice(1) as any, word[0] === '+'), tick, skills) ?? []);
  });
  return { said, pick: gesture.pick, inMind: commandInMind(gesture, skills) };
}

test('a direction commands at once, and once, even when presses overlap', () => {
  expect(hands('+up ... +right -up -right').said).toEqual([
    { type: 'go', dir: 0 },
    { type: 'go', dir: 1 },
  ]);
});

test('tapping button 1 picks the next skill, round and round', () => {
  const tap = '+button1 -button1';
  expect([1, 2, 3].map((taps) => hands(Array(taps).fill(tap).join(' ')).pick)).toEqual([2, 3, 1]);
});

test('holding button 1 aims, and letting go commits', () => {
  const use = { type: 'use', dir: 3, slot: 1 };
  expect(hands('+button1 +up +left')).toMatchObject({ said: [], inMind: use });
  expect(hands('+button1 +up +left -button1 -left').said).toEqual([use]);
});

test('letting go with the stick centred cancels', () => {
  expect(hands('+button1 +up -up -button1')).toMatchObject({ said: [], pick: 1 });
  expect(hands('+button1 ... -button1')).toMatchObject({ said: [], pick: 1 });
});

test('a direction still held from a step does not aim the next tap', () => {
  expect(hands('+up +button1 -button1').said).toEqual([{ type: 'go', dir: 0 }, 'pick']);
});

test('button 1 does nothing for a hero with only his weapon', () => {
  expect(hands('+button1 -button1 +button1 +up -button1', 1).said).toEqual([]);
});

test('tapping button 2 waits; holding it only previews', () => {
  expect(hands('+button2 -button2').said).toEqual([{ type: 'wait' }]);
  expect(hands('+button2 +down').inMind).toEqual({ type: 'go', dir: 2 });
  expect(hands('+button2 +down -button2 -down').said).toEqual([]);
  expect(hands('+button2 ... -button2').said).toEqual([]);
});

test('both buttons together command nothing', () => {
  expect(hands('+button1 +up +button2 -button1 -button2').said).toEqual([]);
});

test('the edges for a command give that command from any pick', () => {
  for (let pick = 1; pick < SKILLS; pick++)
    for (let slot = 1; slot < SKILLS; slot++) {
      const gesture = { ...newGesture(), pick };
      const command = { type: 'use', dir: 2, slot } as const;
      const said = edgesFor(0, command, pick, SKILLS).map((each) => readEdge(gesture, each, 0, SKILLS));
      expect(said.filter((each) => each && each !== 'pick')).toEqual([command]);
    }
});
