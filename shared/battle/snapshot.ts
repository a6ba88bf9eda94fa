import { BREAKABLE, GROUND, NOBODY, setTerrain } from '../board/board';
import { Refusal } from '../game/refusal';
import { type Commander, copyCommander } from './commander';
import { addFormation, addSoldier, type Army, type Field, type Formation, type Soldier } from './field';
import { boardOf, emptyField } from './opening';
import type { BattleSetup } from './setup';

type SavedSoldier = Pick<Soldier, 'cell' | 'from' | 'facing' | 'stamina' | 'dazed' | 'struck'>;
type SavedFormation = Omit<Formation, 'members'> & { readonly members: readonly SavedSoldier[] };
type SavedArmy = Omit<Army, 'slots'>;

export interface BattleSnapshot extends Pick<Field, 'beat' | 'owner' | 'nextFormation'> {
  readonly tick: number;
  /** The generator's state. */
  readonly random: number;
  /** The cells of the amphorae that are gone. */
  readonly broken: readonly number[];
  /** Oldest first. */
  readonly formations: readonly SavedFormation[];
  readonly armies: readonly [SavedArmy, SavedArmy];
  readonly commanders: readonly [Commander, Commander];
}

function saveSoldier({ cell, from, facing, stamina, dazed, struck }: SavedSoldier): SavedSoldier {
  return { cell, from, facing, stamina, dazed, struck };
}

function saveArmy({ score, ready, returning, slot }: SavedArmy): SavedArmy {
  return { score, ready, returning: returning.slice(), slot };
}

export function saveBattle(
  tick: number,
  field: Field,
  commanders: readonly [Commander, Commander],
): BattleSnapshot {
  const { terrain } = boardOf(field.setup.arena);
  return {
    tick,
    beat: field.beat,
    owner: field.owner,
    nextFormation: field.nextFormation,
    random: field.random.state,
    broken: [...terrain.keys()].filter((cell) => terrain[cell] !== field.board.terrain[cell]),
    formations: field.formations.map((formation) => ({
      ...formation,
      members: formation.members.map(saveSoldier),
    })),
    armies: [saveArmy(field.armies[0]), saveArmy(field.armies[1])],
    commanders: [copyCommander(commanders[0]), copyCommander(commanders[1])],
  };
}

export function restoreField(setup: BattleSetup, snapshot: BattleSnapshot): Field {
  const field = emptyField(setup);
  const { board } = field;
  for (const cell of snapshot.broken) if (board.terrain[cell] === BREAKABLE) setTerrain(board, cell, GROUND);
  for (const { id, side, heading, marching, members } of snapshot.formations) {
    if (members.length === 0) throw new Refusal('the starting position has an empty formation');
    field.nextFormation = id;
    const formation = addFormation(field, side, heading, marching);
    for (const member of members) {
      if (board.terrain[member.cell] !== GROUND || board.occupant[member.cell] !== NOBODY)
        throw new Refusal(
          `the starting position has a soldier in cell ${member.cell}, which is not free ground`,
        );
      Object.assign(addSoldier(field, formation, member.cell), saveSoldier(member));
    }
  }
  field.armies.forEach((army, side) => Object.assign(army, saveArmy(snapshot.armies[side])));
  field.random.state = snapshot.random;
  field.beat = snapshot.beat;
  field.owner = snapshot.owner;
  field.nextFormation = snapshot.nextFormation;
  return field;
}
