import type { Run } from '../run/run';
import type { Gesture } from '../tactics/gesture';
import { restoreActors, saveActors, type SavedActor } from '../tactics/snapshot';
import { type Duty, type Engine, type Night, type Pack, type Pile, setFeatures, type Tally } from './night';
import type { Panel } from './panel';
import type { Stride } from './running';

/** What a night has come to. Its land is laid out again from the seed. */
export interface SavedNight extends Tally {
  readonly round: number;
  readonly random: number;
  readonly pack: Pack;
  readonly actors: readonly SavedActor[];
  readonly duties: readonly Duty[];
  readonly engines: readonly Engine[];
  readonly piles: readonly (readonly [number, Pile])[];
  readonly changes: Changes;
}

/** The state of a run that is not in its night. Plain data. */
export interface Progress {
  tick: number;
  readonly run: Run;
  readonly gesture: Gesture;
  readonly stride: Stride;
  /** As it was when the stage began, and as it is again after a lost life. */
  pack: Pack;
  panel: Panel | null;
  /** The tick of the next round, while the hero is pinned. */
  maulAt: number;
}

export interface RaidSnapshot extends Progress {
  readonly night: SavedNight;
  readonly known: Changes;
  readonly eye: number;
}

/** Cells and their values, by turns. */
export type Changes = readonly number[];

export function changesIn(map: Uint8Array, original: (cell: number) => number): Changes {
  const changes: number[] = [];
  for (let cell = 0; cell < map.length; cell++)
    if (map[cell] !== original(cell)) changes.push(cell, map[cell]);
  return changes;
}

export function withChanges(map: Uint8Array, changes: Changes): Uint8Array {
  const changed = map.slice();
  for (let index = 0; index < changes.length; index += 2) changed[changes[index]] = changes[index + 1];
  return changed;
}

export function copyProgress({ tick, run, gesture, stride, pack, panel, maulAt }: Progress): Progress {
  return {
    tick,
    run: { ...run },
    gesture: { ...gesture },
    stride: { ...stride },
    pack,
    panel: panel && { ...panel },
    maulAt,
  };
}

function tallyOf({ spent, mauler, presses, found, noticed }: Tally): Tally {
  return { spent, mauler, presses, found, noticed };
}

export function saveNight(night: Night): SavedNight {
  return {
    ...tallyOf(night),
    round: night.fight.round,
    random: night.random.state,
    pack: { ...night.pack },
    actors: saveActors(night.fight),
    duties: night.duties.map((duty) => ({ ...duty })),
    engines: night.engines.map((engine) => ({ ...engine })),
    piles: [...night.piles],
    changes: changesIn(night.features, (cell) => night.land.features[cell]),
  };
}

/** `night` is a new one on the same land. */
export function restoreNight(night: Night, saved: SavedNight): void {
  Object.assign(night, tallyOf(saved), {
    pack: { ...saved.pack },
    duties: saved.duties.map((duty) => ({ ...duty })),
    engines: saved.engines.map((engine) => ({ ...engine })),
    piles: new Map(saved.piles),
  });
  night.fight.round = saved.round;
  night.random.state = saved.random;
  restoreActors(night.fight, saved.actors);
  setFeatures(night, withChanges(night.land.features, saved.changes));
}
