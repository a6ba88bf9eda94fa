import { neighbour, NOBODY, WATER } from '../board/board';
import type { Dir } from '../board/direction';
import { Resolver } from '../board/resolver';
import type { Events } from './events';
import { fall } from './fall';
import type { Field, Formation } from './field';
import { type Contact, isShoved } from './shove';

interface Move {
  readonly formation: Formation;
  readonly dir: Dir;
  readonly shoved: boolean;
  moved: boolean;
}

const resolver = new Resolver();

function outranks(field: Field, a: Formation, b: Formation): boolean {
  if (a.members.length !== b.members.length) return a.members.length > b.members.length;
  return a.side === b.side ? a.id < b.id : a.side === field.owner;
}

/** An insertion sort: the lists are a handful long, and a bot's look-ahead sorts thousands. */
function insertByRank(field: Field, list: Formation[], formation: Formation): void {
  let at = list.length;
  for (; at > 0 && outranks(field, formation, list[at - 1]); at--) list[at] = list[at - 1];
  list[at] = formation;
}

/** Those who obey their own orders, each followed by the victims of which it is the best shover. */
function plan(field: Field, shoves: readonly Contact[]): Move[] {
  const marchers: Formation[] = [];
  for (const formation of field.formations)
    if (formation.marching && !isShoved(shoves, formation)) insertByRank(field, marchers, formation);
  const moves: Move[] = [];
  for (const marcher of marchers) {
    const dir = marcher.heading;
    moves.push({ formation: marcher, dir, shoved: false, moved: false });
    if (shoves.length === 0) continue;
    const victims: Formation[] = [];
    for (const shove of shoves)
      if (shove.marcher === marcher && !moveOf(moves, shove.enemy)) insertByRank(field, victims, shove.enemy);
    for (const formation of victims) moves.push({ formation, dir, shoved: true, moved: false });
  }
  return moves;
}

function moveOf(moves: readonly Move[], formation: Formation): Move | null {
  for (const move of moves) if (move.formation === formation) return move;
  return null;
}

function resolve(field: Field, moves: readonly Move[]): void {
  resolver.begin(field.board);
  for (const move of moves) {
    resolver.addGroup(move.dir, move.shoved);
    for (const soldier of move.formation.members) resolver.addCell(soldier.cell);
  }
  resolver.resolve();
  for (let group = 0; group < moves.length; group++) moves[group].moved = resolver.moved(group);
}

function advanced(moves: readonly Move[], marcher: Formation): boolean {
  const move = moveOf(moves, marcher);
  return move !== null && move.moved && !move.shoved;
}

/** A victim moves only with a shover, and standing one victim can stop another's shover. */
function settle(field: Field, planned: Move[], shoves: readonly Contact[]): Move[] {
  for (let moves = planned; ;) {
    resolve(field, moves);
    if (shoves.length === 0) return moves;
    const current = moves;
    const kept = moves.filter(
      ({ formation, shoved }) =>
        !shoved || shoves.some((shove) => shove.enemy === formation && advanced(current, shove.marcher)),
    );
    if (kept.length === moves.length) return moves;
    moves = kept;
  }
}

function report(field: Field, moves: readonly Move[], shoves: readonly Contact[], events: Events): void {
  if (!events) return;
  for (const { marcher, enemy, cell } of shoves) {
    const { side, id: group, heading: dir } = marcher;
    const moved = advanced(moves, marcher) && moveOf(moves, enemy)?.moved === true;
    events.push({ type: 'shove', side, group, victim: enemy.id, cell, dir, moved });
  }
  moves.forEach(({ formation: { side, id: group, members }, dir, moved }, index) => {
    if (moved) {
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
  });
}

export function move(field: Field, shoves: readonly Contact[], events: Events): void {
  const planned = plan(field, shoves);
  if (planned.length === 0 && shoves.length === 0) return;
  const moves = settle(field, planned, shoves);
  report(field, moves, shoves, events);
  const { board } = field;
  for (const { formation, moved } of moves)
    if (moved) for (const soldier of formation.members) board.occupant[soldier.cell] = NOBODY;
  for (const { formation, dir, shoved, moved } of moves) {
    if (!moved) continue;
    for (const soldier of formation.members) {
      soldier.cell = neighbour(board, soldier.cell, dir);
      board.occupant[soldier.cell] = soldier.id;
      soldier.dazed = shoved;
      if (board.terrain[soldier.cell] === WATER) fall(field, soldier, dir, 'drown', events);
    }
  }
}
