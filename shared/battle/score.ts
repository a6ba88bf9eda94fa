import { neighbour } from '../board/board';
import type { Events } from './events';
import { type Field, isEnemyGoal, removeSoldier } from './field';
import { type Contact, isShoved } from './shove';

export function score(field: Field, shoves: readonly Contact[], events: Events): void {
  for (const formation of field.formations) {
    if (!formation.marching || isShoved(shoves, formation)) continue;
    const { side, heading: dir } = formation;
    for (const soldier of formation.members) {
      const cell = neighbour(field.board, soldier.cell, dir);
      if (!isEnemyGoal(field.board, cell, side)) continue;
      events?.push({ type: 'score', side, piece: soldier.id, from: soldier.cell, cell, dir });
      removeSoldier(field, soldier);
      field.armies[side].score += field.setup.rules.goalPoints;
      field.armies[side].ready++;
    }
  }
}
