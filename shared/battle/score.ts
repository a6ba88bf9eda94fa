import { neighbour } from '../board/board';
import type { Events } from './events';
import { type Field, type Formation, isEnemyGoal, removeSoldier } from './field';
import { type Contact, isShoved } from './shove';

function scoreWith(field: Field, { side, heading: dir, members }: Formation, events: Events): void {
  for (let index = 0; index < members.length;) {
    const soldier = members[index];
    const cell = neighbour(field.board, soldier.cell, dir);
    if (!isEnemyGoal(field.board, cell, side)) {
      index++;
      continue;
    }
    events?.push({ type: 'score', side, piece: soldier.id, from: soldier.cell, cell, dir });
    removeSoldier(field, soldier);
    field.armies[side].score += field.setup.rules.goalPoints;
    field.armies[side].ready++;
  }
}

export function score(field: Field, shoves: readonly Contact[], events: Events): void {
  for (let index = 0; index < field.formations.length;) {
    const formation = field.formations[index];
    if (formation.marching && !isShoved(shoves, formation)) scoreWith(field, formation, events);
    if (formation.members.length > 0) index++;
  }
}
