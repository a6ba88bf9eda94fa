import { emptyBoard, WALL, WATER } from '../board/board';
import { EAST } from '../board/direction';
import { addActor, emptyFight, equip, type Fight, isStanding } from '../tactics/fight';
import { towards } from '../tactics/geometry';
import { chooseIntents } from '../tactics/mind/mind';
import type { TacticsRules, Unit } from '../tactics/rules';
import type { Layout, TrialRules } from './setup';

export const HERO_MARK = '@';
export const EXIT_MARK = '>';
const TERRAIN_MARKS: Readonly<Record<string, number>> = { '~': WATER, '#': WALL };

const HERO_SIDE = 0;
const ENEMY_SIDE = 1;
const FOES = [1 << ENEMY_SIDE, 1 << HERO_SIDE];

export function unitByLetter(tactics: TacticsRules, mark: string): Unit | undefined {
  return Object.values(tactics.units).find(({ letter }) => letter === mark.toLowerCase());
}

/** The first round of a trial, with the enemies' intents chosen. They are placed in reading order. */
export function layOut(tactics: TacticsRules, rules: TrialRules, layout: Layout): Fight {
  const marks = layout.rows.join('');
  const board = emptyBoard(layout.rows[0].length, layout.rows.length);
  // In so small a place, an enemy who has once seen the hero hears him everywhere.
  const fight = emptyFight(tactics, board, FOES, board.width + board.height);
  const hero = addActor(fight, tactics.units[rules.hero], HERO_SIDE, marks.indexOf(HERO_MARK), EAST);
  fight.player = hero.id;
  hero.armour += layout.armour;
  equip(fight, hero, [layout.weapon, ...layout.skills]);
  [...marks].forEach((mark, cell) => {
    board.terrain[cell] = TERRAIN_MARKS[mark] ?? 0;
    const unit = unitByLetter(tactics, mark);
    if (!unit) return;
    const enemy = addActor(fight, unit, ENEMY_SIDE, cell, layout.facing ?? towards(board, cell, hero.cell));
    if (mark === unit.letter) enemy.quarry = hero.id;
  });
  chooseIntents(fight, null);
  return fight;
}

export function exitsOf(layout: Layout): number[] {
  return [...layout.rows.join('')].flatMap((mark, cell) => (mark === EXIT_MARK ? [cell] : []));
}

export type Verdict = 'won' | 'fallen' | 'too-slow';

/** Between rounds. Where there is a way out he must take it; elsewhere he must be the last one standing. */
export function verdictOf(fight: Fight, exits: readonly number[], turnLimit: number): Verdict | null {
  const hero = fight.actors[fight.player];
  if (!isStanding(hero)) return 'fallen';
  const won =
    exits.length > 0
      ? exits.includes(hero.cell)
      : fight.actors.every((actor) => actor === hero || !isStanding(actor));
  if (won) return 'won';
  return fight.round > turnLimit ? 'too-slow' : null;
}
