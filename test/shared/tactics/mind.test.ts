import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyBoard, NOBODY, NOWHERE } from '../../../shared/board/board';
import { EAST, WEST } from '../../../shared/board/direction';
import { addActor, emptyFight, isStanding } from '../../../shared/tactics/fight';
import { distance, towards } from '../../../shared/tactics/geometry';
import { chooseIntents } from '../../../shared/tactics/mind/mind';
import { actOut } from '../../../shared/tactics/round';
import { content } from '../../support/content';
import { Skirmish, solved } from '../../support/fights';
import { scratchFolders } from '../../support/recordings';

const folder = scratchFolders();

/** True or false only if the search was finished. */
function canWin(map: string): boolean | null {
  const path = join(folder(), 'trial.txt');
  writeFileSync(path, map.replaceAll(' ', '\n'));
  return solved(path)[0].solvable;
}

/** A hero who can stand and be hit for as long as a test needs. */
const watch = (map: string) => new Skirmish(map, { armour: 26 });
const waits = (count: number) => Array(count).fill('wait').join(' ');
const away = ({ fight, hero, foes }: Skirmish) =>
  foes.map(({ cell }) => distance(fight.board, cell, hero.cell));

test('men who come in file surround the hero, each on a side of his own', () => {
  const fight = watch('......... ......... ..@..llll ......... .........').play(waits(12));
  expect(away(fight)).toEqual([1, 1, 1, 1]);
  expect(new Set(fight.foes.map(({ cell }) => towards(fight.fight.board, fight.hero.cell, cell))).size).toBe(
    4,
  );
});

test('the nearer of two waits, so that both arrive on one round', () => {
  const fight = watch('......... ..@.l...l .........');
  while (!away(fight).includes(1) && fight.fight.round < 12) fight.play('wait');
  expect(away(fight)).toEqual([1, 1]);
});

test('nobody strikes through a comrade', () => {
  const fight = watch('....... .@lp..s .......');
  for (let round = 0; round < 6; round++)
    expect(
      fight
        .play('wait')
        .who('hurt')
        .filter((id) => id !== 0),
    ).toEqual([]);
});

test('a man refuses a corridor when there is another way', () => {
  const fight = watch(`
    .........
    .........
    ...###...
    @.......l
    #########`);
  const corridor = [30, 31, 32];
  while (away(fight)[0] > 1 && fight.fight.round < 20)
    expect(corridor).not.toContain(fight.play('wait').foes[0].cell);
  expect(away(fight)).toEqual([1]);
});

test('two come at a hero in a passage from both ends', () => {
  const fight = watch(`
    .........
    ..#####..
    ....@..ll
    ..#####..`).play(waits(18));
  expect(fight.map.split(' ')[2]).toBe('...l@l...');
});

test('they hold the door of a dead end instead of filing in, and fall on him when he comes out', () => {
  const fight = watch(`
    ###....l
    @......l
    ###....l`).play(waits(10));
  expect(fight.map).toBe('###l.... @...l... ###l....');
  expect(fight.play('E E E wait').who('blow')).toHaveLength(3);
});

test('so a dead end is no answer to two spearmen', () => {
  expect(canWin('###...p @...... ###...p')).toBe(false);
});

test('a lone man does go in', () => {
  expect(watch('###... @....l ###...').play(waits(4)).map).toBe('###... @l.... ###...');
});

test('a slinger finds a line, and keeps his range', () => {
  const lining = watch('@...... ....... ....s..').play('wait wait');
  expect(lining.foes[0].action).toBe('use');
  const chased = watch('@.s........');
  for (let round = 0; round < 6; round++) chased.play('wait');
  expect(away(chased)[0]).toBeGreaterThanOrEqual(3);
});

describe('on open ground, a hero with no abilities', () => {
  test('beats one spearman', () => {
    expect(canWin('...... ...... .@...p ...... ......')).toBe(true);
  });

  test('cannot beat two, by any line of play', () => {
    expect(canWin('......p ....... .@..... ....... ......p')).toBe(false);
  });
});

test('any sides fight each other by the same rules, with no player on the board', () => {
  const { tactics } = content;
  const fight = emptyFight(tactics, emptyBoard(40, 40), [0b010, 0b001, 0], 4);
  for (let y = 10; y < 22; y++) {
    addActor(fight, tactics.units.captain, 0, y * 40 + 17, EAST);
    addActor(fight, tactics.units.levy, 1, y * 40 + 22, WEST);
  }
  const neutral = addActor(fight, tactics.units.levy, 2, 8 * 40 + 20, WEST);
  for (let round = 0; round < 40; round++) {
    chooseIntents(fight, null);
    actOut(fight, null);
  }
  expect(new Set(fight.actors.filter(isStanding).map(({ side }) => side))).toEqual(new Set([0, 2]));
  expect(neutral).toMatchObject({ quarry: NOBODY, errand: NOWHERE, stamina: 1 });
});
