import { copyBoard } from '../board/board';
import { refill, shorten } from '../game/pool';
import { addFormation, type Army, type Field, placeSoldier, type Spares } from './field';

function overwriteArmy(copy: Army, army: Army): void {
  copy.score = army.score;
  copy.ready = army.ready;
  copy.slot = army.slot;
  refill(copy.returning, army.returning);
}

/** Makes `copy`, a field of the same match, the same as `field`. If it has spares, that makes no garbage. */
export function overwrite(copy: Field, field: Field): void {
  copy.spares?.soldiers.clear();
  copy.spares?.formations.clear();
  copy.board.terrain = field.board.terrain;
  copy.board.occupant.set(field.board.occupant);
  // Those who have left never change again, so copies can share them.
  refill(copy.soldiers, field.soldiers);
  shorten(copy.formations, 0);
  // Counted loops: an iterator is garbage until the engine has optimised its loop, and rivals run these most.
  for (let f = 0; f < field.formations.length; f++) {
    const { id, side, heading, marching, members } = field.formations[f];
    copy.nextFormation = id;
    const formation = addFormation(copy, side, heading, marching);
    for (let m = 0; m < members.length; m++) {
      const member = members[m];
      const soldier = placeSoldier(copy, formation, member.cell, member.id);
      soldier.from = member.from;
      soldier.facing = member.facing;
      soldier.stamina = member.stamina;
      soldier.dazed = member.dazed;
      soldier.struck = member.struck;
    }
  }
  overwriteArmy(copy.armies[0], field.armies[0]);
  overwriteArmy(copy.armies[1], field.armies[1]);
  copy.random.state = field.random.state;
  copy.beat = field.beat;
  copy.owner = field.owner;
  copy.nextFormation = field.nextFormation;
}

export function copyField(field: Field, spares: Spares | null = null): Field {
  const [west, east] = field.armies;
  const copy: Field = {
    ...field,
    board: copyBoard(field.board),
    random: { ...field.random },
    soldiers: [],
    formations: [],
    armies: [
      { ...west, returning: [] },
      { ...east, returning: [] },
    ],
    spares,
  };
  overwrite(copy, field);
  return copy;
}
