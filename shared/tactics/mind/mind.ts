import { NOBODY, NOWHERE } from '../../board/board';
import type { Events } from '../events';
import { type Actor, type Fight, intend, isStanding } from '../fight';
import { formationOf, inFormation } from '../formation';
import { towards } from '../geometry';
import { beginRound, commandBand, runErrand } from './band';
import { chooseQuarry } from './senses';
import { commandWall } from './wall';

/** By the quarry's id: those who hunt him this round. */
const bands: (Actor[] | null)[] = [];

function followWall(fight: Fight, man: Actor): void {
  const rank = formationOf(fight, man);
  // The rank follows the first of its men who has found a foe.
  if (rank.find(({ quarry }) => quarry !== NOBODY) === man)
    commandWall(fight, rank, fight.actors[man.quarry]);
}

/** Everyone but the player chooses from the board as it stands. There is no dice in it. */
export function chooseIntents(fight: Fight, events: Events): void {
  const { actors, board } = fight;
  beginRound(fight);
  for (const actor of actors) {
    bands[actor.id] = null;
    if (!isStanding(actor) || actor.id === fight.player) continue;
    chooseQuarry(fight, actor, events);
    intend(actor, 'wait', actor.facing);
  }
  for (const actor of actors) {
    if (!isStanding(actor) || actor.id === fight.player) continue;
    if (inFormation(fight, actor)) followWall(fight, actor);
    else if (actor.quarry !== NOBODY) {
      actor.facing = towards(board, actor.cell, actors[actor.quarry].cell);
      (bands[actor.quarry] ??= []).push(actor);
    } else if (actor.errand !== NOWHERE) runErrand(fight, actor);
  }
  for (const quarry of actors) {
    const band = bands[quarry.id];
    if (band) commandBand(fight, band, quarry);
  }
}
