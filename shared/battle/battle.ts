import { BREAKABLE, NOBODY } from '../board/board';
import type { Input, Seat } from '../bus/input';
import type { Game, Result } from '../game/game';
import { EMPTY_HASH, hashed } from '../game/hash';
import { playBeat, resultOf } from './beat';
import { type Commander, copyCommander, newCommander, NO_FORMATION } from './commander';
import { Controls } from './controls';
import { copyField } from './copy';
import type { BattleEvent } from './events';
import { type Field } from './field';
import { heartOf } from './hand';
import { openingField } from './opening';
import type { BattleSetup } from './setup';
import { type BattleSnapshot, restoreField, saveBattle } from './snapshot';

function firstCommander(field: Field, side: Seat): Commander {
  const oldest = field.formations.find((formation) => formation.side === side);
  if (oldest) return newCommander(side, heartOf(field, oldest), oldest.id);
  return newCommander(side, field.board.terrain.length >> 1, NO_FORMATION);
}

/** One match: the controls on every tick, and the soldiers on every beat. */
export class Battle implements Game<BattleEvent, BattleSnapshot> {
  readonly mode = 'battle';
  result: Result | null;
  private readonly events: BattleEvent[] = [];
  private readonly controls: readonly [Controls, Controls];

  constructor(
    readonly field: Field,
    readonly commanders: readonly [Commander, Commander] = [
      firstCommander(field, 0),
      firstCommander(field, 1),
    ],
    public tick: number = field.beat * field.setup.rules.ticksPerBeat,
  ) {
    this.result = resultOf(field);
    this.controls = [
      new Controls(field, commanders[0], this.events),
      new Controls(field, commanders[1], this.events),
    ];
  }

  static open(setup: BattleSetup, start?: BattleSnapshot): Battle {
    if (!start) return new Battle(openingField(setup));
    const [west, east] = start.commanders;
    return new Battle(restoreField(setup, start), [copyCommander(west), copyCommander(east)], start.tick);
  }

  get setup(): BattleSetup {
    return this.field.setup;
  }

  /** Until full time; 0 in sudden death. */
  get ticksLeft(): number {
    const { beats, ticksPerBeat } = this.setup.rules;
    return Math.max(0, beats * ticksPerBeat - this.tick);
  }

  held(seat: Seat): number {
    return this.commanders[seat].held;
  }

  /** After the result, ticks still count, so that the last beat can be drawn to its end. */
  step(inputs: readonly Input[]): readonly BattleEvent[] {
    const { events, controls } = this;
    if (events.length > 0) events.length = 0;
    const tick = this.tick++;
    if (this.result) return events;
    for (const input of inputs) if (input.type === 'edge') controls[input.seat].edge(input, tick);
    controls[0].tick(tick);
    controls[1].tick(tick);
    if (this.tick % this.field.setup.rules.ticksPerBeat === 0) this.beat();
    return events;
  }

  private beat(): void {
    const { field, events } = this;
    playBeat(field, events);
    for (const controls of this.controls) controls.afterBeat();
    this.result = resultOf(field);
    if (this.result) events.push({ type: 'end', result: this.result });
    else if (field.beat === field.setup.rules.beats) events.push({ type: 'sudden-death' });
  }

  copy(): Battle {
    const [west, east] = this.commanders;
    return new Battle(copyField(this.field), [copyCommander(west), copyCommander(east)], this.tick);
  }

  save(): BattleSnapshot {
    return saveBattle(this.tick, this.field, this.commanders);
  }

  hash(): number {
    const { board, soldiers, armies, random } = this.field;
    let hash = EMPTY_HASH;
    for (let cell = 0; cell < board.occupant.length; cell++) {
      if (board.terrain[cell] === BREAKABLE) hash = hashed(hash, cell);
      const id = board.occupant[cell];
      if (id === NOBODY) continue;
      const { side, facing, stamina } = soldiers[id];
      hash = hashed(hashed(hash, cell * 8 + side * 4 + facing), stamina);
    }
    return hashed(hashed(hashed(hash, armies[0].score), armies[1].score), random.state);
  }
}
