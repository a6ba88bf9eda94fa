import { type Dir, opposite } from '../board/direction';
import { wound } from '../combat/pips';
import { breakAmphorae, facesAmphora } from './amphorae';
import type { Events } from './events';
import { bury, doom } from './fall';
import { type Field, type Soldier, soldierBeside } from './field';

/** Lands one blow that travels along `dir`, and says whether it was enough to kill. The dead stay in place. */
function landBlow(target: Soldier, dir: Dir): boolean {
  const flank = target.facing !== opposite(dir);
  const fatal = flank || target.stamina === 0;
  wound(target, 1, flank);
  target.struck = true;
  return fatal;
}

/** Every blow lands before anyone falls, so a soldier who dies on this beat still strikes. */
export function strike(field: Field, events: Events): void {
  let breakers: Soldier[] | null = null;
  for (const formation of field.formations) {
    for (const soldier of formation.members) {
      if (soldier.dazed) continue;
      const { side, facing: dir } = soldier;
      const target = soldierBeside(field, soldier, dir);
      if (!target && facesAmphora(field, soldier)) (breakers ??= []).push(soldier);
      if (!target || target.side === side) continue;
      const alive = target.health > 0;
      const fatal = landBlow(target, dir);
      const flank = target.facing !== opposite(dir);
      const { cell } = target;
      events?.push({ type: 'blow', side, piece: soldier.id, from: soldier.cell, cell, dir, flank, fatal });
      if (alive && fatal) doom(target, dir, flank ? 'flank' : 'front');
    }
  }
  if (breakers) burst(field, breakers, events);
  bury(field, events);
}

function burst(field: Field, breakers: readonly Soldier[], events: Events): void {
  for (const { target, dir } of breakAmphorae(field, breakers, events))
    if (target.health > 0 && landBlow(target, dir)) doom(target, dir, 'shot');
}
