import { NOWHERE } from '../board/board';
import { type Seat } from '../bus/input';
import { shorten } from '../game/pool';
import type { Events } from './events';
import { fall } from './fall';
import { addFormation, addSoldier, type Field, forwardOf, soldierAt } from './field';

export const NO_SLOT = -1;

/** The index in `Army.slots` at which the next rank would arrive, or NO_SLOT while friends fill them all. */
export function nextSlot(field: Field, side: Seat): number {
  const { slots, slot } = field.armies[side];
  for (let tried = 0; tried < slots.length; tried++) {
    const index = (slot + tried) % slots.length;
    if (isFree(field, slots[index], side)) return index;
  }
  return NO_SLOT;
}

function isFree(field: Field, cells: readonly number[], side: Seat): boolean {
  for (const cell of cells) if (soldierAt(field, cell)?.side === side) return false;
  return true;
}

function recall(field: Field, side: Seat): void {
  const army = field.armies[side];
  let waiting = 0;
  for (let i = 0; i < army.returning.length; i++) {
    const beat = army.returning[i];
    if (beat > field.beat) army.returning[waiting++] = beat;
    else army.ready++;
  }
  shorten(army.returning, waiting);
}

function sendRank(field: Field, side: Seat, events: Events): void {
  const army = field.armies[side];
  const slot = army.ready === 0 ? NO_SLOT : nextSlot(field, side);
  if (slot === NO_SLOT || army.ready < army.slots[slot].length) return;
  const cells = army.slots[slot];
  const rank = addFormation(field, side, forwardOf(side), false);
  for (const cell of cells) {
    const enemy = soldierAt(field, cell);
    if (enemy) fall(field, enemy, rank.heading, 'trample', events);
    addSoldier(field, rank, cell).from = NOWHERE;
  }
  army.ready -= cells.length;
  army.slot = (slot + 1) % army.slots.length;
  events?.push({ type: 'arrive', side, group: rank.id, cell: cells[cells.length >> 1] });
}

export function reinforce(field: Field, events: Events): void {
  recall(field, 0);
  recall(field, 1);
  sendRank(field, 0, events);
  sendRank(field, 1, events);
}
