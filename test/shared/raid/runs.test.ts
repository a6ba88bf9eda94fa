import { NOWHERE } from '../../../shared/board/board';
import { DIRS } from '../../../shared/board/direction';
import { Bus } from '../../../shared/bus/bus';
import type { Input } from '../../../shared/bus/input';
import { raidSetup } from '../../../shared/content/content';
import { MANNERS, Raider } from '../../../shared/raid/bot/raider';
import { previewNight } from '../../../shared/raid/preview';
import { Raid } from '../../../shared/raid/raid';
import { raidGameSchema } from '../../../shared/raid/schemas';
import { decode } from '../../../shared/recording/decode';
import { encode } from '../../../shared/recording/encode';
import { record } from '../../../shared/recording/record';
import { storyOf } from '../../../shared/recording/story';
import { objectionTo } from '../../../shared/tactics/command';
import { isStanding } from '../../../shared/tactics/fight';
import { edgesFor } from '../../../shared/tactics/gesture';
import { saveActors } from '../../../shared/tactics/snapshot';
import { content } from '../../support/content';
import { fidget } from '../../support/recordings';

const setupOf = (seed: number) => raidSetup(content, 0, seed);

test('a bot finishes a whole run through the bus, and its recording replays from the file', () => {
  const header = {
    players: [{ kind: 'bot', name: 'scout' }, { kind: 'nobody' }] as const,
    setup: setupOf(1),
  };
  // With continues, so that no retuning can turn this seed into a loss.
  const coins = {
    poll: (game, inputs: Input[]) => game.run.phase === 'out' && inputs.push({ type: 'continue', seat: 0 }),
  };
  const recording = record(header, [new Raider(MANNERS.scout, 1), coins]);
  expect(storyOf(decode(encode(recording)))).toMatchObject({ differsAt: null, result: { winner: 0 } });
});

test('the bot acts the same when all that he cannot see is changed', () => {
  const [game, other] = [Raid.openAt(setupOf(3), 1), Raid.openAt(setupOf(3), 1)];
  const bots = [0, 1].map(() => new Raider(MANNERS.scout, 3));
  while (game.run.phase === 'play' && game.tick < 3000) {
    const [inputs, blind]: Input[][] = [[], []];
    const { night, sight, fight } = other;
    const real = { features: night.features, piles: night.piles };
    const cells = fight.actors.map(({ cell }) => cell);
    for (const actor of fight.actors) if (!sight.sees(actor.cell)) actor.cell = NOWHERE;
    const features = sight.known.map((known, cell) =>
      cell === night.land.exit ? real.features[cell] : known,
    );
    Object.assign(night, { features, piles: new Map([...real.piles].filter(([cell]) => sight.sees(cell))) });
    bots[1].poll(other, blind);
    Object.assign(night, real);
    for (const actor of fight.actors) actor.cell = cells[actor.id];
    bots[0].poll(game, inputs);
    if (inputs.length + blind.length > 0) expect(blind).toEqual(inputs);
    game.step(inputs);
    other.step(blind);
  }
  expect(game.fight.round).toBeGreaterThan(30);
});

describe.each([
  ['a bot', (seed: number) => new Raider(MANNERS.stranger, seed)],
  ['random presses', (seed: number) => fidget(seed, 0, 8)],
])('under %s', (_, sourceOf) => {
  test.each([1, 2])('copies and snapshots play on the same, and no pip is lost or made (seed %i)', (seed) => {
    const game = Raid.openAt({ ...setupOf(seed), stages: content.raids.slice(0, 3) }, 1);
    let twins: Raid[] = [];
    const bus = new Bus(game, [sourceOf(seed)], {
      played: (_, inputs) => twins.forEach((twin) => twin.step(inputs)),
    });
    while (!game.result && game.tick < 9000) {
      if (game.tick % 401 === 0) {
        const saved = JSON.stringify(game.save());
        for (const twin of twins) expect(JSON.parse(JSON.stringify(twin.save()))).toEqual(JSON.parse(saved));
        const { setup, start } = raidGameSchema.parse(
          JSON.parse(`{"setup":${JSON.stringify(game.setup)},"start":${saved}}`),
        );
        twins = [game.copy(), Raid.open(setup, start)];
      }
      if (bus.step().length === 0) continue;
      const [hero] = game.fight.actors;
      const pips = hero.stamina + hero.dueNow + hero.dueNext + hero.dueLater + game.night.spent;
      if (isStanding(hero)) expect(pips).toBe(hero.unit.stamina);
    }
    expect(twins.map((twin) => twin.hash())).toEqual([game.hash(), game.hash()]);
  });
});

test('a preview is what then happens, and changes nothing', () => {
  const game = Raid.openAt(setupOf(5), 1);
  const bus = new Bus(game, [new Raider(MANNERS.stranger, 5)]);
  let previews = 0;
  while (game.run.phase === 'play' && game.tick < 9000) {
    if (!bus.step().some(({ type }) => type === 'round')) continue;
    if (game.run.phase !== 'play' || game.night.mauler >= 0 || game.held(0) !== 0) continue;
    const command = { type: 'go', dir: DIRS[previews % 4] } as const;
    if (objectionTo(game.fight, command)) continue;
    const before = JSON.stringify(game.save());
    const { after } = previewNight(game.night, command);
    expect(JSON.stringify(game.save())).toBe(before);
    const copy = game.copy();
    copy.step(edgesFor(0, command, 1, 2));
    expect(JSON.stringify(saveActors(copy.fight))).toBe(JSON.stringify(saveActors(after)));
    previews++;
  }
  expect(previews).toBeGreaterThan(20);
});
