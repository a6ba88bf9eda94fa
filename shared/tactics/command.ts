import { BREAKABLE, GROUND, neighbour, NOWHERE } from '../board/board';
import type { Dir } from '../board/direction';
import { type Actor, actorAt, cooldownOf, type Fight, intend, isHostile, weaponOf } from './fight';
import { lineEnd } from './geometry';
import { reachOf } from './rules';
import { targetOf } from './skills';

/** The player's choice for a round. `go` strikes a foe that his weapon reaches that way, and otherwise steps. */
export type Command =
  | { readonly type: 'wait' }
  | { readonly type: 'go'; readonly dir: Dir }
  | { readonly type: 'use'; readonly dir: Dir; readonly slot: number };

export const WAIT: Command = { type: 'wait' };

/** Why a command is not taken. It then costs no turn. */
export type Objection = 'no-way' | 'cooling' | 'no-target';

export function wouldStrike(fight: Fight, actor: Actor, dir: Dir): boolean {
  const { board } = fight;
  if (cooldownOf(fight, actor, 0) > 0) return false;
  if (board.terrain[neighbour(board, actor.cell, dir)] === BREAKABLE) return true;
  const other = actorAt(fight, lineEnd(board, actor.cell, dir, reachOf(weaponOf(actor))));
  return other !== null && isHostile(fight, actor, other);
}

export function objectionTo(fight: Fight, command: Command): Objection | null {
  if (command.type === 'wait') return null;
  const { board } = fight;
  const player = fight.actors[fight.player];
  if (command.type === 'go') {
    const open = board.terrain[neighbour(board, player.cell, command.dir)] === GROUND;
    return open || wouldStrike(fight, player, command.dir) ? null : 'no-way';
  }
  if (cooldownOf(fight, player, command.slot) > 0) return 'cooling';
  return targetOf(fight, player, player.skills[command.slot], command.dir) === NOWHERE ? 'no-target' : null;
}

/** Makes a command the player's intent. Like the others, it is fixed before anyone acts. */
export function obey(fight: Fight, command: Command): void {
  const player = fight.actors[fight.player];
  if (command.type === 'wait') intend(player, 'wait', player.facing);
  else if (command.type === 'use') intend(player, 'use', command.dir, command.slot);
  else intend(player, wouldStrike(fight, player, command.dir) ? 'use' : 'step', command.dir);
}
