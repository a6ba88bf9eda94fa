import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS } from '../../main/paths';
import { type Control, CONTROLS, edge, type Input } from '../../shared/bus/input';
import { drawnRaid } from '../../scripts/recordings/raid-lesson';
import { Source } from '../../shared/content/source';
import { goodsOfTactics } from '../../shared/content/read-tactics';
import { readDrops } from '../../shared/drops/read-drops';
import { BASIC_GOODS } from '../../shared/drops/goods';
import type { NightEvent, RaidEvent } from '../../shared/raid/events';
import { FEATURES } from '../../shared/raid/features';
import { enlist, heroOf } from '../../shared/raid/night';
import { Raid } from '../../shared/raid/raid';
import { PERSIANS, type RaidRules, type RaidSetup, type StagePlan } from '../../shared/raid/setup';
import { playTurn } from '../../shared/raid/turn';
import type { Role } from '../../shared/raid/land/land';
import { WAIT } from '../../shared/tactics/command';
import { content } from './content';
import { dirOf } from './fights';

/** Fixed here, so that tuning the shipped numbers breaks no test of a rule. */
const RULES: Partial<RaidRules> = {
  sight: { hero: 9, others: 4, earshot: 5 },
  noise: { run: 5, fight: 4, shout: 7, bark: 9, blast: 10 },
  running: { holdTicks: 20, strideTicks: 14 },
  hounds: { unit: 'hound', scent: 12, maulTicks: 40, presses: 5 },
  blast: { radius: 1, damage: 3 },
  musterRounds: 20,
};

export interface Staging {
  rules?: Partial<RaidRules>;
  plan?: Partial<StagePlan>;
  /** The entries of the table that crates roll. */
  crate?: string;
  stages?: number;
  seed?: number;
}

/** A setup whose every stage is one drawing, with rows parted by spaces or line ends. */
export function setupOn(map: string, { rules, plan, crate, stages = 1, seed = 1 }: Staging = {}): RaidSetup {
  const setup = { ...drawnRaid(content, map.trim().split(/\s+/)), seed };
  const stage = { ...setup.stages[0], people: 'persians' as const, guards: ['levy'], reserve: [], ...plan };
  const raider = { ...content.tactics.units.raider, health: 3, stamina: 3 };
  return {
    ...setup,
    tactics: { ...setup.tactics, units: { ...setup.tactics.units, raider } },
    rules: { ...setup.rules, ...RULES, ...rules },
    drops: crate === undefined ? setup.drops : dropsWith(crate),
    stages: Array.from({ length: stages }, () => stage),
  };
}

function dropsWith(crate: string) {
  const text = readFileSync(join(ASSETS, 'rules', 'drops.xml'), 'utf8');
  const changed = text.replace(/<Pool Name="Crate">[^]*?<\/Pool>/, `<Crate>${crate}</Crate>`);
  return readDrops(new Source('drops.xml', 'drops', changed), [
    ...BASIC_GOODS,
    ...goodsOfTactics(content.tactics),
  ]);
}

/** A raid on a text board, played by stick and buttons. Actor 0 is the hero, and those drawn look south. */
export class Sortie {
  readonly game: Raid;
  /** All that the player was told during the last call. */
  events: RaidEvent[] = [];

  constructor(map: string, staging?: Staging) {
    this.game = Raid.open(setupOn(map, staging));
  }

  get night() {
    return this.game.night;
  }

  get hero() {
    return heroOf(this.night);
  }

  actor(id: number) {
    return this.game.fight.actors[id];
  }

  cell(x: number, y = 0) {
    return y * this.night.land.width + x;
  }

  at(id: number) {
    const { cell } = this.actor(id);
    const { width } = this.night.land;
    return cell < 0 ? 'fallen' : [cell % width, Math.floor(cell / width)];
  }

  /** Adds someone whom a drawing cannot show. His beat is of cells; without one he stays where he is. */
  add(unit: string, cell: number, facing: string, role: Role = 'sentry', side = PERSIANS, beat = [cell]) {
    return enlist(this.night, { unit, side, cell, facing: dirOf(facing), role, beat });
  }

  /** The features alone. `x` is what is left of a thing. */
  get ground() {
    const marks = [...this.night.features].map((feature) => FEATURES[feature].mark || 'x').join('');
    return marks.match(new RegExp(`.{${this.night.land.width}}`, 'g'))!.join(' ');
  }

  private step(inputs: Input[]) {
    this.events.push(...this.game.step(inputs));
  }

  /** A tap for each letter: `NESW`, or `1` and `2` for the buttons. */
  tap(letters: string) {
    this.events = [];
    for (const letter of letters) {
      const control: Control = CONTROLS['NESW12'.indexOf(letter)];
      this.step([edge(0, control, true), edge(0, control, false)]);
    }
    return this;
  }

  hold(letter: string, ticks: number) {
    this.events = [];
    this.step([edge(0, CONTROLS[dirOf(letter)], true)]);
    for (let tick = 0; tick < ticks; tick++) this.step([]);
    this.step([edge(0, CONTROLS[dirOf(letter)], false)]);
    return this;
  }

  idle(ticks: number) {
    this.events = [];
    for (let tick = 0; tick < ticks; tick++) this.step([]);
    return this;
  }

  /** Repeats a move until something holds. A rule that breaks must fail a test, and not hang it. */
  until(holds: () => boolean, move: () => unknown) {
    for (let moves = 0; !holds(); moves++) {
      if (moves === 1000) throw new Error(`never came about: ${holds}`);
      move();
    }
    return this;
  }

  /** Rounds in which the hero waits, with all that happens in them, witnessed or not. */
  pass(rounds: number) {
    const events: NightEvent[] = [];
    for (let round = 0; round < rounds; round++) playTurn(this.night, WAIT, events);
    return events;
  }

  told<Type extends RaidEvent['type']>(type: Type) {
    return ofType(this.events, type);
  }
}

export function ofType<Type extends RaidEvent['type']>(events: readonly RaidEvent[], type: Type) {
  return events.filter((event): event is RaidEvent & { type: Type } => event.type === type);
}

export const on = (map: string, staging?: Staging) => new Sortie(map, staging);
