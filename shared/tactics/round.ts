import { type Command, obey } from './command';
import type { Events, TacticsEvent } from './events';
import { type Actor, copyFight, type Fight, isStanding, turnOrder } from './fight';
import { chooseIntents } from './mind/mind';
import { walk } from './moves';
import { useSkill } from './skills';

function takeTurn(fight: Fight, actor: Actor, events: Events): void {
  actor.stamina += actor.dueNow;
  actor.dueNow = 0;
  const { action, aim } = actor;
  actor.action = 'wait';
  if (action === 'step') walk(fight, actor, aim, events);
  else if (action === 'run') {
    const from = actor.cell;
    walk(fight, actor, aim, events);
    if (isStanding(actor) && actor.cell !== from) walk(fight, actor, aim, events);
  } else if (action === 'use') useSkill(fight, actor, actor.slot, aim, events);
  else if (action === 'turn') {
    actor.facing = aim;
    events?.push({ type: 'turn', piece: actor.id, cell: actor.cell, dir: aim, forced: false });
  }
}

/** Everyone carries out his intent, in order. */
export function actOut(fight: Fight, events: Events): void {
  const { actors } = fight;
  events?.push({ type: 'round', round: fight.round });
  for (const id of turnOrder(fight)) if (isStanding(actors[id])) takeTurn(fight, actors[id], events);
  for (const actor of actors) {
    actor.dueNow = actor.dueNext;
    actor.dueNext = actor.dueLater;
    actor.dueLater = 0;
  }
  fight.round++;
}

/** Plays a round with a command to which there is no objection, and has the others choose for the next. */
export function playRound(fight: Fight, command: Command, events: Events): void {
  obey(fight, command);
  actOut(fight, events);
  chooseIntents(fight, events);
}

export interface Preview {
  readonly after: Fight;
  readonly events: readonly TacticsEvent[];
}

/** The real rules, run on a copy. */
export function preview(fight: Fight, command: Command): Preview {
  const after = copyFight(fight);
  const events: TacticsEvent[] = [];
  playRound(after, command, events);
  return { after, events };
}
