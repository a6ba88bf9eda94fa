import { Battle } from '../../../shared/battle/battle';
import { turned } from '../../../shared/board/direction';
import { BOT_NAMES, type BotName, CHARACTERS, createBot } from '../../../shared/bots';
import { PRESS_TICKS } from '../../../shared/bots/pace';
import { Bus } from '../../../shared/bus/bus';
import { type Edge, otherSeat, type Seat } from '../../../shared/bus/input';
import type { Source } from '../../../shared/bus/source';
import { battleSetup } from '../../../shared/content/content';
import { content } from '../../support/content';

const RIVALS = ['recruit', 'veteran', 'general'] as const;
const TICKS = 900;
// Its amphorae hold what no player can see.
const harbour = content.arenas.find(({ id }) => id === 'harbour')!;

type Stamped = Edge & { tick: number };

/** `bot` holds the west against a rusher. Returns every edge that crossed the bus. */
function play(bot: Source<Battle>, ticks = TICKS) {
  const edges: Stamped[] = [];
  const game = Battle.open(battleSetup(content, harbour, 1));
  const bus = new Bus(game, [bot, createBot('rusher', 1, 1)], {
    played: ({ tick }, inputs) =>
      edges.push(...inputs.map((input) => ({ ...(input as Edge), tick: tick - 1 }))),
  });
  while (game.tick < ticks) bus.step();
  return { game, edges, own: edges.filter(({ seat }) => seat === 0) };
}

const plain = new Map<BotName, ReturnType<typeof play>>();
function usual(name: BotName) {
  if (!plain.has(name)) plain.set(name, play(createBot(name, 0, 1)));
  return plain.get(name)!;
}

describe.each(BOT_NAMES.filter((name) => name !== 'idle'))('%s', (name) => {
  test('plays the same from the same seed, and otherwise from another', () => {
    const early = usual(name).own.filter(({ tick }) => tick < 400);
    expect(play(createBot(name, 0, 1), 400).own).toEqual(early);
    expect(play(createBot(name, 0, 2), 400).own).not.toEqual(early);
  });

  test('changes the game only by its stick and buttons', () => {
    const { game, edges } = usual(name);
    const again = Battle.open(game.setup);
    while (again.tick < game.tick) again.step(edges.filter(({ tick }) => tick === again.tick));
    expect(again.save()).toEqual(game.save());
  });

  test('works no switch and gives no orders faster than its hands allow', () => {
    const { own } = usual(name);
    const last: Record<string, number> = {};
    for (const { control, tick } of own) {
      expect(tick - (last[control] ?? -Infinity)).toBeGreaterThanOrEqual(PRESS_TICKS);
      last[control] = tick;
    }
    const presses = own.filter(({ control, down }) => down && control.startsWith('button'));
    expect(presses.length).toBeGreaterThan(3);
    // Two orders may come together, so any run of presses has one in hand.
    for (const [index, first] of presses.entries())
      for (const [between, later] of presses.slice(index + 1).entries())
        expect(later.tick - first.tick).toBeGreaterThanOrEqual(between * CHARACTERS[name].pace.order);
  });
});

describe.each(RIVALS)('%s', (name) => {
  test("is blind to the toss, the dice and the enemy's hands", () => {
    const bot = createBot(name, 0, 1);
    const blindfold: Source<Battle> = {
      poll(game, inputs) {
        const { field } = game;
        const { setup, owner, random } = field;
        const enemy = game.commanders[1];
        Object.assign(field, {
          setup: { ...setup, seed: 99 },
          owner: otherSeat(owner),
          random: { state: 7 },
        });
        Object.assign(game.commanders, { 1: null });
        bot.poll(game, inputs);
        Object.assign(field, { setup, owner, random });
        Object.assign(game.commanders, { 1: enemy });
      },
    };
    expect(play(blindfold).own).toEqual(usual(name).own);
  });

  test('answers a surprise, but never within its reaction time', () => {
    const delays = [160, 240, 320, 400].map((at) => {
      const bot = createBot(name, 0, 1);
      const surprised: Source<Battle> = {
        poll(game, inputs) {
          if (game.tick === at)
            for (const formation of game.field.formations)
              if (formation.side === 1) formation.heading = turned(formation.heading, 1);
          bot.poll(game, inputs);
        },
      };
      const expected = usual(name).own;
      const { own } = play(surprised, at + 300);
      const index = own.findIndex((edge, index) => JSON.stringify(edge) !== JSON.stringify(expected[index]));
      return index < 0 ? Infinity : Math.min(own[index].tick, expected[index].tick) - at;
    });
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(CHARACTERS[name].pace.reaction);
    expect(Math.min(...delays)).toBeLessThan(300);
  });
});

test('the general has the hands of the veteran, who needs a quarter of a second to react', () => {
  expect(CHARACTERS.general.pace).toEqual(CHARACTERS.veteran.pace);
  expect(CHARACTERS.veteran.pace.reaction).toBeGreaterThanOrEqual(15);
});

test('idle touches nothing', () => {
  expect(usual('idle').own).toEqual([]);
});

test.each([0, 1] as Seat[])('a bot in seat %i works only the controls of that seat', (seat) => {
  const seats = new Set<Seat>();
  const bus = new Bus(Battle.open(battleSetup(content, harbour, 1)), [createBot('veteran', seat, 1)], {
    played: (_, inputs) => inputs.forEach((input) => seats.add(input.seat)),
  });
  while (bus.game.tick < 200) bus.step();
  expect([...seats]).toEqual([seat]);
});
