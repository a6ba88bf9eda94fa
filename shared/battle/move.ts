import { neighbour, NOBODY, WATER } from '../board/board';
import { type Dir, DX, DY } from '../board/direction';
import { Resolver } from '../board/resolver';
import type { BattleEvent, Events } from './events';
import { bury, doom } from './fall';
import type { Field, Formation } from './field';
import { type Contact, isShoved } from './shove';

interface Move {
  formation: Formation;
  dir: Dir;
  shoved: boolean;
  /** The formation that sets its priority: itself, or its best shover. */
  leader: Formation;
  /** A victim whose shovers all stopped. */
  stands: boolean;
}

const resolver = new Resolver();

// This beat's moves, in priority order, are the first `count`. Reusing them keeps look-ahead free of garbage.
const moves: Move[] = [];
let count = 0;

function outranks(field: Field, a: Formation, b: Formation): boolean {
  if (a.members.length !== b.members.length) return a.members.length > b.members.length;
  return a.side === b.side ? a.id < b.id : a.side === field.owner;
}

function precedes(field: Field, a: Move, b: Move): boolean {
  if (a.leader !== b.leader) return outranks(field, a.leader, b.leader);
  return a.shoved === b.shoved ? outranks(field, a.formation, b.formation) : b.shoved;
}

function addMove(field: Field, formation: Formation, leader: Formation): void {
  const move = (moves[count] ??= { formation, dir: leader.heading, shoved: false, leader, stands: false });
  move.formation = formation;
  move.dir = leader.heading;
  move.shoved = formation !== leader;
  move.leader = leader;
  let at = count++;
  for (; at > 0 && precedes(field, move, moves[at - 1]); at--) moves[at] = moves[at - 1];
  moves[at] = move;
}

function bestShover(field: Field, shoves: readonly Contact[], victim: Formation): Formation | null {
  let best: Formation | null = null;
  for (const { marcher, enemy } of shoves)
    if (enemy === victim && !isShoved(shoves, marcher) && (!best || outranks(field, marcher, best)))
      best = marcher;
  return best;
}

/** Those who obey their own orders, each followed by the victims of which it is the best shover. */
function plan(field: Field, shoves: readonly Contact[]): void {
  count = 0;
  for (const formation of field.formations) {
    if (isShoved(shoves, formation)) {
      const shover = bestShover(field, shoves, formation);
      if (shover) addMove(field, formation, shover);
    } else if (formation.marching) {
      addMove(field, formation, formation);
    }
  }
}

function resolve(field: Field): void {
  resolver.begin(field.board);
  for (let group = 0; group < count; group++) {
    const { formation, dir, shoved } = moves[group];
    resolver.addGroup(dir, shoved);
    for (const soldier of formation.members) resolver.addCell(soldier.cell);
  }
  resolver.resolve();
}

function stepped(formation: Formation, shoved: boolean): boolean {
  for (let group = 0; group < count; group++)
    if (moves[group].formation === formation) return moves[group].shoved === shoved && resolver.moved(group);
  return false;
}

function isDriven(shoves: readonly Contact[], victim: Formation): boolean {
  for (const { marcher, enemy } of shoves) if (enemy === victim && stepped(marcher, false)) return true;
  return false;
}

/** A victim moves only with a shover. Returns whether any had to stand, which can stop another's shover. */
function standVictims(shoves: readonly Contact[]): boolean {
  const before = count;
  for (let group = 0; group < count; group++) {
    const move = moves[group];
    move.stands = move.shoved && !isDriven(shoves, move.formation);
  }
  count = 0;
  for (let group = 0; group < before; group++) {
    const move = moves[group];
    if (move.stands) continue;
    moves[group] = moves[count];
    moves[count++] = move;
  }
  return count < before;
}

function report(field: Field, shoves: readonly Contact[], events: BattleEvent[]): void {
  for (const { marcher, enemy, cell } of shoves) {
    const { side, id: group, heading: dir } = marcher;
    const moved = stepped(marcher, false) && stepped(enemy, true);
    events.push({ type: 'shove', side, group, victim: enemy.id, cell, dir, moved });
  }
  for (let index = 0; index < count; index++) {
    const { formation, dir } = moves[index];
    const { side, id: group, members } = formation;
    if (resolver.moved(index)) {
      const cell = neighbour(field.board, members[0].cell, dir);
      events.push({ type: 'step', side, group, count: members.length, cell, dir });
    } else {
      events.push({
        type: 'stop',
        side,
        group,
        cell: resolver.where(index),
        dir,
        reason: resolver.reason(index),
      });
    }
  }
}

export function move(field: Field, shoves: readonly Contact[], events: Events): void {
  plan(field, shoves);
  do resolve(field);
  while (shoves.length > 0 && standVictims(shoves));
  if (events) report(field, shoves, events);
  const { board } = field;
  for (let group = 0; group < count; group++)
    if (resolver.moved(group))
      for (const soldier of moves[group].formation.members) board.occupant[soldier.cell] = NOBODY;
  for (let group = 0; group < count; group++) {
    if (!resolver.moved(group)) continue;
    const { formation, dir, shoved } = moves[group];
    const stride = DX[dir] + DY[dir] * board.width;
    for (const soldier of formation.members) {
      soldier.cell += stride;
      board.occupant[soldier.cell] = soldier.id;
      soldier.dazed = shoved;
      if (shoved && board.terrain[soldier.cell] === WATER) doom(soldier, dir, 'drown');
    }
  }
  bury(field, events);
}
