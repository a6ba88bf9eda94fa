import { loose } from '../../../shared/content/loose';
import { findTable, goodsIn } from '../../../shared/drops/tables';
import { settle } from '../../../shared/raid/aftermath';
import { doDeed } from '../../../shared/raid/deed';
import type { NightEvent } from '../../../shared/raid/events';
import { layOutLand } from '../../../shared/raid/land/lay-out';
import { newNight, newPack } from '../../../shared/raid/night';
import { perksOf, waresOf } from '../../../shared/raid/panel';
import { BRIGANDS } from '../../../shared/raid/setup';
import { pickUp, roll, scatter } from '../../../shared/raid/spoils';
import { objectionTo } from '../../../shared/tactics/command';
import { content } from '../../support/content';
import { on, setupOn } from '../../support/nights';

const { tables } = content.drops;
const pool = (name: string) => goodsIn(tables, findTable(tables, name)).map((good) => loose(good.name));
const BARRED = '%%% %>% %]% .@.';

describe('spoils', () => {
  test('the fallen leave their cash, which he takes as he passes', () => {
    const raid = on('@ L').tap('SSS');
    expect(raid.night.pack.cash).toBeGreaterThanOrEqual(content.tactics.units.levy.cash);
    expect(raid.told('spoils')).toMatchObject([{ cash: raid.night.pack.cash }]);
  });

  test('he takes a better weapon as he passes, and button 2 takes back the old one without a turn', () => {
    const raid = on('@+', { crate: '<Spear/><Javelin/><Cash Min="7"/>' }).tap('EE');
    expect(raid.night.pack).toMatchObject({ cash: 7, skills: ['spear', 'javelin', 'shove'] });
    expect(raid.tap('2').told('round')).toEqual([]);
    expect(raid.hero.skills.map(({ id }) => id)).toEqual(['sword', 'javelin', 'shove']);
  });

  test('ambushers spring out of a crate, and show their intent before they strike', () => {
    const raid = on('... @+. ...', { crate: '<Levy Min="3"/>' }).tap('E');
    expect([raid.told('enter').length, raid.told('hurt')]).toEqual([3, []]);
    expect(raid.game.fight.actors.slice(1)).toMatchObject(Array(3).fill({ side: BRIGANDS, quarry: 0 }));
    expect(raid.tap('2').told('hurt')).toMatchObject([{ piece: 0 }]);
  });

  test('a captain dies in a burst of arrows, which fly every way and hit anyone', () => {
    const raid = on('..@.. L.C.. ..... .....');
    Object.assign(raid.actor(2), { stamina: 0, armour: 0 });
    raid.tap('S');
    expect(raid.told('shot').length).toBeGreaterThanOrEqual(6);
    expect(new Set(raid.told('shot').map(({ dir }) => dir)).size).toBe(4);
    expect(raid.told('hurt').map(({ piece }) => piece)).toEqual(expect.arrayContaining([0, 1]));
  });

  test('a merchant stocks from his pools, takes no turn, and sells only to one who can pay', () => {
    const raid = on('@?', { plan: { wares: ['Arms', 'Missiles'] } });
    const [arm, missile] = waresOf(raid.night);
    expect([pool('Arms').includes(arm), pool('Missiles').includes(missile)]).toEqual([true, true]);
    const { cash } = content.tactics.skills[missile];
    raid.night.pack.cash = cash - 1;
    expect(raid.tap('EE1').told('short')).toEqual([{ type: 'short', cash: 1 }]);
    raid.night.pack.cash++;
    raid.tap('1');
    expect(raid.night.pack).toMatchObject({ cash: 0, skills: ['sword', missile, 'shove'] });
    expect([raid.game.panel, raid.game.fight.round]).toEqual([null, 1]);
  });

  test('a perk is chosen between stages, the first on offer gives stamina, and a stray press chooses none', () => {
    const raid = on(BARRED, { stages: 2 }).tap('NNN1');
    expect([raid.game.panel?.kind, perksOf(raid.night).length]).toEqual(['perk', 3]);
    raid.idle(600).tap('1');
    expect(raid.game.run.stage).toBe(1);
    expect(raid.hero.stamina).toBeGreaterThan(3);
  });

  test('a lost life gives back the stage and the pack as they were', () => {
    const raid = on('.... ...@ ...+', { crate: '<Cash Min="9"/>' }).tap('SS');
    raid.add('hound', raid.cell(3, 1), 'S');
    expect(raid.night.pack.cash).toBe(9);
    raid.tap('22').idle(400);
    expect([raid.game.run.lives, raid.night.pack.cash, raid.ground]).toEqual([2, 0, '.... .... ...+']);
  });

  test('in each of 10,000 runs of the shipped tables he has a decent weapon when stage two ends', () => {
    const setup = setupOn(BARRED, { stages: 2 });
    const land = layOutLand(setup, 0);
    const least = Math.min(...pool('Arms').map((id) => content.tactics.skills[id].cash));
    const found = { byLuck: 0, atTheGate: 0, never: 0 };
    for (let seed = 0; seed < 10_000; seed++) {
      let pack = newPack(setup);
      let lucky = false;
      const isArmed = () => content.tactics.skills[pack.skills[0]].cash >= least;
      for (const stage of [0, 1]) {
        const night = newNight({ ...setup, seed }, stage, land, pack);
        const events: NightEvent[] = [];
        ({ pack } = night);
        // From none to seven drops a stage, of which he leaves every third lying.
        for (let drop = 0; drop < seed % 8; drop++) {
          const loot = roll(night, drop % 2 ? 'SpearmanLoot' : 'Crate', 0);
          const things = loot.things.filter(({ kind }) => kind === 'weapon');
          scatter(night, { ...loot, things }, BRIGANDS, drop % 3 ? land.start : 0, 0, events);
          pickUp(night, land.start, events);
        }
        lucky = isArmed();
        doDeed(night, events);
        settle(night, [{ type: 'move', piece: 0, from: land.start, cell: land.exit, gait: 'teleport' }], 0);
      }
      found[lucky ? 'byLuck' : isArmed() ? 'atTheGate' : 'never']++;
    }
    expect(found.never).toBe(0);
    expect(Math.min(found.byLuck, found.atTheGate)).toBeGreaterThan(1000);
  });
});

describe('deeds', () => {
  test('one blow breaks a barricade', () => {
    const raid = on(BARRED).tap('NNN');
    expect([raid.told('deed'), raid.game.run.phase]).toMatchObject([[{ deed: 'barricade' }], 'won']);
  });

  test('a ballista shoots whoever stays in its line, and the gate opens when it is wrecked', () => {
    const map = '%%% %>% %[% ... ./. ... .@.';
    expect(on(map).tap('2').told('hurt')).toMatchObject([{ piece: 0, cause: 'shot' }]);
    const raid = on(map).tap('WNNNEN');
    expect([raid.told('hurt'), raid.told('refused').length]).toEqual([[], 1]);
    expect(raid.tap('SNN').game.run.phase).toBe('won');
  });

  test('no ability gets round a deed', () => {
    const raid = on('%%% %>% %[% .@/', { rules: { abilities: ['sandals', 'vault'] } });
    for (const slot of [1, 2])
      expect(objectionTo(raid.game.fight, { type: 'use', slot, dir: 0 })).toBe('no-target');
  });

  test('a mercenary opens the gate for a fee, which the chest holds and a merchant cannot take', () => {
    const raid = on('%%% %>% %[% )@$ .?.', { plan: { fee: 400, wares: ['FineArms'] } });
    expect(raid.tap('W').told('short')).toEqual([{ type: 'short', cash: 400 }]);
    expect(raid.tap('EEWS1').told('short').length).toBe(1);
    expect(raid.tap('2W').told('deed')).toMatchObject([{ deed: 'mercenary' }]);
    expect([raid.actor(1).side, raid.tap('NN').game.run.phase]).toEqual([0, 'won']);
  });
});
