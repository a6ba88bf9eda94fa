import { type Board, BREAKABLE, NOWHERE } from '../board/board';
import { NORTH } from '../board/direction';
import { hurt } from '../tactics/blows';
import { actorAt } from '../tactics/fight';
import { isWithin, offset, towards } from '../tactics/geometry';
import type { NightEvent } from './events';
import { FEATURES } from './features';
import { type Night, reshape } from './night';
import { makeNoise } from './noise';
import { BRIGANDS } from './setup';

export function eachWithin(
  board: Board,
  middle: number,
  radius: number,
  visit: (cell: number) => void,
): void {
  for (let ahead = radius; ahead >= -radius; ahead--) {
    for (let right = -radius; right <= radius; right++) {
      const cell = offset(board, middle, NORTH, ahead, right);
      if (cell !== NOWHERE && isWithin(board, middle, cell, radius)) visit(cell);
    }
  }
}

export function cellsWithin(board: Board, middle: number, radius: number): number[] {
  const cells: number[] = [];
  eachWithin(board, middle, radius, (cell) => cells.push(cell));
  return cells;
}

/** Hurts everyone near, burns reeds, tents and trees, and throws down walls. It never closes a way. */
export function explode(night: Night, from: number, middle: number, events: NightEvent[]): void {
  const { fight, features } = night;
  const { radius, damage } = night.setup.rules.blast;
  const changes: [number, number][] = [];
  events.push({ type: 'blast', from, cell: middle, radius });
  for (const cell of cellsWithin(fight.board, middle, radius)) {
    const victim = actorAt(fight, cell);
    if (victim) hurt(fight, victim, damage, false, towards(fight.board, middle, cell), 'shot', events);
    const { blasted } = FEATURES[features[cell]];
    if (blasted !== undefined) changes.push([cell, blasted]);
    else if (fight.board.terrain[cell] === BREAKABLE)
      events.push({ type: 'break', side: BRIGANDS, cell, cash: 0, units: 0 });
  }
  reshape(night, changes);
  makeNoise(night, 'blast', middle, events);
}
