import type { Dir } from '../board/direction';
import { type Commander, NO_FORMATION } from './commander';
import type { Events, Order } from './events';
import { type Field, type Formation, formationById, forwardOf } from './field';
import { join, linedUp, soldiersInBox, split } from './forming';
import { heartOf, nextToSend } from './hand';

function given(field: Field, commander: Commander, order: Order, formation: Formation, events: Events): void {
  commander.hand = formation.id;
  const { side, id: group } = formation;
  events?.push({ type: 'order', side, order, group, cell: heartOf(field, formation) });
}

function missed({ side, standard }: Commander, events: Events): void {
  events?.push({ type: 'order', side, order: 'miss', group: NO_FORMATION, cell: standard });
}

function send(
  field: Field,
  commander: Commander,
  formation: Formation | null,
  dir: Dir,
  order: Order,
  events: Events,
): void {
  if (!formation) return missed(commander, events);
  formation.heading = dir;
  formation.marching = true;
  commander.standard = heartOf(field, formation);
  given(field, commander, order, formation, events);
}

export function steer(field: Field, commander: Commander, dir: Dir, events: Events): void {
  send(field, commander, formationById(field, commander.hand), dir, 'steer', events);
}

/** A tap never halts: when it did, a player who had read nothing lost without scoring. */
export function tapMarch(field: Field, commander: Commander, events: Events): void {
  const { side, hand, wasAdvancing } = commander;
  const formation = wasAdvancing ? nextToSend(field, side) : formationById(field, hand);
  send(field, commander, formation, forwardOf(side), 'march', events);
}

export function tapForm(field: Field, commander: Commander, events: Events): void {
  const hand = formationById(field, commander.hand);
  if (!hand) return missed(commander, events);
  const line = linedUp(field, hand);
  join(field, hand, line);
  hand.marching = false;
  given(field, commander, line.length > 1 ? 'join' : 'halt', hand, events);
}

export function closeBox(field: Field, commander: Commander, events: Events): void {
  const inside = soldiersInBox(field, commander.side, commander.anchor, commander.standard);
  if (inside.length === 0) return missed(commander, events);
  const touched = [...new Set(inside.map((soldier) => soldier.formation))];
  if (touched.length === 1 && inside.length < touched[0].members.length)
    return given(field, commander, 'split', split(field, inside), events);
  const keeper = touched.reduce((most, next) => (next.members.length > most.members.length ? next : most));
  join(field, keeper, touched);
  given(field, commander, touched.length > 1 ? 'join' : 'take', keeper, events);
}
