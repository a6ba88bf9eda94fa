import { type Field, type Formation, forwardOf } from '../../../shared/battle/field';
import { xOf, yOf } from '../../../shared/board/board';
import { DX } from '../../../shared/board/direction';
import type { Seat } from '../../../shared/bus/input';
import type { Spot, Subject } from '../camera/director';

function centreOn(field: Field, { members }: Formation, spot: Spot): void {
  spot.x = spot.z = 0.5;
  for (const { cell } of members) {
    spot.x += xOf(field.board, cell) / members.length;
    spot.z += yOf(field.board, cell) / members.length;
  }
}

const west: Spot = { x: 0.5, z: 0.5 };
const east: Spot = { x: 0.5, z: 0.5 };

/** Moves `action` to between the two formations most worth watching: large, close, and near where it already is. */
export function findAction(field: Field, action: Spot): void {
  const { x: lastX, z: lastZ } = action;
  let best = 0;
  for (const ours of field.formations) {
    if (ours.side !== 0) continue;
    centreOn(field, ours, west);
    for (const theirs of field.formations) {
      if (theirs.side !== 1) continue;
      centreOn(field, theirs, east);
      const x = (west.x + east.x) / 2;
      const z = (west.z + east.z) / 2;
      const gap = Math.abs(west.x - east.x) + 2 * Math.abs(west.z - east.z);
      const journey = Math.abs(x - lastX) + Math.abs(z - lastZ);
      const worth = (ours.members.length + theirs.members.length) / ((4 + gap * gap) * (12 + journey));
      if (worth <= best) continue;
      best = worth;
      action.x = x;
      action.z = z;
    }
  }
}

/** Makes a side's largest formation the hero. */
export function findHero(field: Field, side: Seat, subject: Subject): void {
  let largest: Formation | null = null;
  for (const formation of field.formations)
    if (formation.side === side && formation.members.length > (largest?.members.length ?? 0))
      largest = formation;
  if (largest) centreOn(field, largest, subject.hero);
  subject.facing = DX[largest?.heading ?? forwardOf(side)] || DX[forwardOf(side)];
}
