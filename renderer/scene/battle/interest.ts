import { type Field, type Formation, forwardOf } from '../../../shared/battle/field';
import { xOf, yOf } from '../../../shared/board/board';
import { DX } from '../../../shared/board/direction';
import type { Seat } from '../../../shared/bus/input';
import type { Spot, Subject } from '../camera/director';

function centreOn(field: Field, { members }: Formation, spot: Spot): void {
  spot.x = spot.z = 0.5;
  for (let i = 0; i < members.length; i++) {
    const { cell } = members[i];
    spot.x += xOf(field.board, cell) / members.length;
    spot.z += yOf(field.board, cell) / members.length;
  }
}

const here: Spot = { x: 0.5, z: 0.5 };
const there: Spot = { x: 0.5, z: 0.5 };

/** Moves `action` to between the two formations most worth watching: large, close, and near where it already is. */
export function findAction(field: Field, action: Spot): void {
  const { x: lastX, z: lastZ } = action;
  let best = 0;
  const { formations } = field;
  for (let i = 0; i < formations.length; i++) {
    const ours = formations[i];
    if (ours.side !== 0) continue;
    centreOn(field, ours, here);
    for (let j = 0; j < formations.length; j++) {
      const theirs = formations[j];
      if (theirs.side !== 1) continue;
      centreOn(field, theirs, there);
      const x = (here.x + there.x) / 2;
      const z = (here.z + there.z) / 2;
      const gap = Math.abs(here.x - there.x) + 2 * Math.abs(here.z - there.z);
      const journey = Math.abs(x - lastX) + Math.abs(z - lastZ);
      const worth = (ours.members.length + theirs.members.length) / ((4 + gap * gap) * (12 + journey));
      if (worth <= best) continue;
      best = worth;
      action.x = x;
      action.z = z;
    }
  }
}

/** Makes the hero the formation of a side that has most friends about it. */
export function findHero(field: Field, side: Seat, subject: Subject): void {
  let most = 0;
  const { formations } = field;
  for (let i = 0; i < formations.length; i++) {
    const formation = formations[i];
    if (formation.side !== side) continue;
    centreOn(field, formation, here);
    let crowd = 0;
    for (let j = 0; j < formations.length; j++) {
      const friend = formations[j];
      if (friend.side !== side) continue;
      centreOn(field, friend, there);
      crowd += friend.members.length / (2 + Math.abs(here.x - there.x) + Math.abs(here.z - there.z));
    }
    if (crowd <= most) continue;
    most = crowd;
    centreOn(field, formation, subject.hero);
    subject.facing = DX[formation.heading] || DX[forwardOf(side)];
  }
}
