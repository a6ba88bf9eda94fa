import { GROUND, NOBODY, NOWHERE } from '../../../shared/board/board';
import { raidSetup } from '../../../shared/content/content';
import { BALLISTA, BARRICADE, CHEST, MERCENARY, MERCHANT, TERRAIN_OF } from '../../../shared/raid/features';
import { floodFrom } from '../../../shared/raid/flood';
import { layOutLand } from '../../../shared/raid/land/lay-out';
import { heroOf } from '../../../shared/raid/night';
import { Raid } from '../../../shared/raid/raid';
import { towards } from '../../../shared/tactics/geometry';
import { edgesFor } from '../../../shared/tactics/gesture';
import { content } from '../../support/content';

const setupOf = (seed: number) => raidSetup(content, 0, seed);

/** Taps the stick along the shortest open way to a cell. The last tap strikes, hires or enters what is there. */
function goTo(game: Raid, goal: number) {
  const { board } = game.fight;
  const toll = (cell: number) => Number(board.terrain[cell] === GROUND);
  const from = heroOf(game.night).cell;
  const { back } = floodFrom(board, goal, toll, (cell) => cell === from);
  for (let cell = from; back[cell] !== NOWHERE; cell = back[cell])
    game.step(edgesFor(0, { type: 'go', dir: towards(board, cell, back[cell]) }, 1, 2));
}

function sendEveryoneHome({ fight, night }: Raid) {
  for (const { cell } of fight.actors.splice(1)) fight.board.occupant[cell] = NOBODY;
  fight.order = null;
  night.engines.length = 0;
}

test('there are at least four stages, the last 200x200, with ballista and mercenary exits among them', () => {
  const lands = content.raids.map((_, stage) => layOutLand(setupOf(1), stage));
  expect(lands.length).toBeGreaterThanOrEqual(4);
  expect(lands.at(-1)).toMatchObject({ width: 200, height: 200 });
  expect(lands.map(({ deed }) => deed)).toEqual(expect.arrayContaining(['ballista', 'mercenary']));
  expect(layOutLand(setupOf(1), 0)).toEqual(lands[0]);
  expect(layOutLand(setupOf(2), 0).features).not.toEqual(lands[0].features);
});

test.each(content.raids.map(({ id }, stage) => [id, stage] as const))(
  'on every seed %s starts quietly, and a penniless hero can do its deed and get out by a short way',
  (_, stage) => {
    for (let seed = 0; seed < 40; seed++) {
      const game = Raid.openAt(setupOf(seed), stage);
      const { land, plan, noticed } = game.night;
      const { features, posts } = land;
      sendEveryoneHome(game);
      const things = { barricade: [BARRICADE], ballista: [BALLISTA], mercenary: [CHEST, CHEST, MERCENARY] };
      for (const thing of things[land.deed]) goTo(game, features.indexOf(thing));
      goTo(game, land.exit);
      expect({
        seed,
        phase: game.run.phase,
        short: game.fight.round < 4 * plan.route + 60,
        merchant: features.includes(MERCHANT),
        noticed,
        crowded: posts.length - new Set(posts.map(({ cell }) => cell)).size,
        walledUp: posts.filter(({ cell }) => TERRAIN_OF[features[cell]] !== GROUND),
      }).toEqual({
        seed,
        phase: 'won',
        short: true,
        merchant: plan.wares.length > 0,
        noticed: 0,
        crowded: 0,
        walledUp: [],
      });
    }
  },
);
