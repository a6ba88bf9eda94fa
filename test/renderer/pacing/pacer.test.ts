import { type Paced, Pacer } from '../../../renderer/pacing/pacer';
import { on, type Skirmish } from '../../support/fights';

function watch() {
  const shown: { event: Paced; tick: number; hurried: boolean }[] = [];
  const pacer = new Pacer((event, tick, hurried) => shown.push({ event, tick, hurried }));
  const take = ({ events }: Skirmish, now: number) => events.forEach((event) => pacer.take(event, now));
  const ticksOf = (type: string) => shown.filter(({ event }) => event.type === type).map(({ tick }) => tick);
  return { pacer, shown, take, ticksOf };
}

function paced(fight: Skirmish) {
  const seen = watch();
  seen.take(fight, 100);
  seen.pacer.advance(Infinity);
  return seen;
}

test('all the steps of a round play together, in an eighth of a second', () => {
  const { ticksOf, pacer } = paced(on('......k @.....l ......b').play('E'));
  expect([ticksOf('move'), pacer.end]).toEqual([[100, 100, 100, 100], 107]);
});

test('blows play one after another, in the order of acting', () => {
  const { shown, ticksOf } = paced(on('l@k').play('wait'));
  expect(shown.flatMap(({ event }) => (event.type === 'blow' ? event.piece : []))).toEqual([2, 1]);
  expect(ticksOf('blow')).toEqual([104, 113]);
});

test('one who is pushed steps only once he has been seen to land', () => {
  const [push, step] = paced(on('@l. ...', 'shove').intends(1, 'step', 'S').act('shove:E')).ticksOf('move');
  expect(step).toBeGreaterThanOrEqual(push + 7);
});

test('nobody steps into a cell before its man is seen to fall', () => {
  const { ticksOf } = paced(on('@Ll', 'javelin').intends(2, 'step', 'W').act('javelin:E'));
  expect(ticksOf('move')[0]).toBeGreaterThan(ticksOf('fall')[0]);
});

test('a new command finishes what is playing, loses no event and begins at once', () => {
  const { pacer, shown, take, ticksOf } = watch();
  const fight = on('... k@p ...');
  fight.hero.armour = 9;
  take(fight.play('E'), 100);
  const count = fight.events.length;
  take(fight.play('N'), 106);
  expect(shown).toHaveLength(count);
  expect(shown.at(-1)).toMatchObject({ tick: 106, hurried: true });
  pacer.advance(106);
  expect(ticksOf('round')).toEqual([100, 106]);
  expect(ticksOf('use').at(-1)).toBe(106);
});
