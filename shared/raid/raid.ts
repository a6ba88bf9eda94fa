import { neighbour, NOBODY } from '../board/board';
import { DIRS } from '../board/direction';
import type { Edge, Input, Seat } from '../bus/input';
import type { Game, Result } from '../game/game';
import { EMPTY_HASH, hashed } from '../game/hash';
import {
  hashRun,
  loseLife,
  newRun,
  resultOfRun,
  type Run,
  type RunTerms,
  stepBetweenStages,
  winStage,
} from '../run/run';
import { type Command, objectionTo, WAIT } from '../tactics/command';
import { type Fight, isStanding } from '../tactics/fight';
import { type Gesture, ignoreEdge, newGesture, readEdge } from '../tactics/gesture';
import { hashFight } from '../tactics/snapshot';
import { settle } from './aftermath';
import { hire, isOut } from './deed';
import type { NightEvent, RaidEvent } from './events';
import { MERCENARY, MERCHANT } from './features';
import { struggle } from './hounds';
import { layOutLand } from './land/lay-out';
import { copyNight, heroOf, newPack, type Night, type Pack } from './night';
import { Pacing, type Senses } from './pacing';
import { buy, type Panel, perksOf, pressPanel, waresOf, withPerk } from './panel';
import { isHeld, newStride, nextStride, STILL } from './running';
import { pointsOf } from './score';
import type { RaidSetup } from './setup';
import { Sight, UNSEEN } from './sight';
import {
  changesIn,
  copyProgress,
  type Progress,
  type RaidSnapshot,
  restoreNight,
  saveNight,
  withChanges,
} from './snapshot';
import { swapWeapons, weaponUnderfoot } from './spoils';
import { openNight, type Order, playTurn } from './turn';

/** A press that was meant for the night must not choose a perk, nor one meant for a hound waste a turn. */
const DEAF_TICKS = 30;

/** A whole run. Its events are those that the hero witnesses; a tick with nothing due does nothing but count. */
export class Raid implements Game<RaidEvent, RaidSnapshot> {
  readonly mode = 'raid';
  result: Result | null;
  private readonly terms: RunTerms;
  private readonly events: RaidEvent[] = [];
  private readonly pacing = new Pacing();
  private readonly happened: NightEvent[] = [];

  private constructor(
    readonly setup: RaidSetup,
    readonly progress: Progress,
    /** These two are replaced whenever a stage is laid out. */
    public night: Night,
    public sight: Sight,
  ) {
    this.terms = { seat: setup.seat, lives: setup.rules.lives, stages: setup.stages.length };
    this.result = resultOfRun(progress.run, this.terms);
  }

  static open(setup: RaidSetup, start?: RaidSnapshot): Raid {
    if (!start) return Raid.openAt(setup, 0);
    const { night, sight } = Raid.openAt(setup, start.run.stage, start.pack);
    restoreNight(night, start.night);
    const remembered = new Sight(withChanges(sight.known.fill(UNSEEN), start.known));
    remembered.eye = start.eye;
    remembered.look(night);
    return new Raid(setup, copyProgress(start), night, remembered);
  }

  /** A new run that begins at any stage. Unless that is the first, a recording of it needs its snapshot. */
  static openAt(setup: RaidSetup, stage: number, pack: Pack = newPack(setup)): Raid {
    const night = openNight(setup, stage, layOutLand(setup, stage), pack);
    const sight = Sight.blind(night.features.length);
    sight.look(night);
    const run = { ...newRun(setup.rules.lives), stage };
    const progress = {
      tick: 0,
      run,
      gesture: newGesture(),
      stride: newStride(),
      pack,
      panel: null,
      maulAt: 0,
    };
    return new Raid(setup, progress, night, sight);
  }

  get tick(): number {
    return this.progress.tick;
  }

  get run(): Run {
    return this.progress.run;
  }

  get gesture(): Gesture {
    return this.progress.gesture;
  }

  get panel(): Panel | null {
    return this.progress.panel;
  }

  get fight(): Fight {
    return this.night.fight;
  }

  get senses(): Senses {
    const { sight } = this;
    return {
      board: this.fight.board,
      noise: this.setup.rules.noise,
      eye: sight.eye,
      saw: (cell) => sight.saw(cell),
    };
  }

  held(seat: Seat): number {
    return seat === this.setup.seat ? this.gesture.held : 0;
  }

  step(inputs: readonly Input[]): readonly RaidEvent[] {
    const { events, run, setup, progress } = this;
    if (events.length > 0) events.length = 0;
    const tick = progress.tick++;
    if (this.result) return events;
    const paused = run.phase !== 'play';
    for (const input of inputs)
      if (input.type === 'edge' && input.seat === setup.seat) this.take(input, tick);
    this.pacing.release(tick, events);
    if (run.phase === 'play') this.passTime(tick);
    else if (paused && !progress.panel) {
      if (stepBetweenStages(run, this.terms, inputs, tick, events)) this.layOut();
      this.result = resultOfRun(run, this.terms);
    }
    return events;
  }

  /** After a lost life the land is the same, and he remembers it. */
  private layOut(): void {
    const { setup, night, progress } = this;
    const { stage } = this.run;
    const land = stage === night.stage ? night.land : layOutLand(setup, stage);
    if (land !== night.land) this.sight = Sight.blind(land.features.length);
    const { known } = this.sight;
    for (let cell = 0; cell < known.length; cell++)
      if (known[cell] !== UNSEEN) known[cell] = land.features[cell];
    this.night = openNight(setup, stage, land, progress.pack);
    this.sight.look(this.night);
    Object.assign(progress.gesture, { mode: 'none', pick: 1 });
    Object.assign(progress.stride, newStride());
  }

  /** Rounds that come with no press: those of a mauling, and the strides of a held stick. */
  private passTime(tick: number): void {
    const { night, progress } = this;
    const { stride } = progress;
    if (night.mauler !== NOBODY) {
      if (tick >= progress.maulAt) this.play(WAIT, tick);
    } else if (stride.at !== STILL && tick >= stride.at) {
      const type = isHeld(stride, progress.gesture) && nextStride(night, stride);
      stride.at = type ? tick + this.setup.rules.running.strideTicks : STILL;
      if (type) this.play({ type, dir: stride.dir }, tick);
    }
  }

  private take(edge: Edge, tick: number): void {
    const { night, progress, events } = this;
    const { gesture, panel, maulAt } = progress;
    const mashing = edge.control === 'button2' && (night.mauler !== NOBODY || tick < maulAt);
    if (panel || mashing || night.mauler !== NOBODY || this.run.phase !== 'play') {
      ignoreEdge(gesture, edge);
      if (edge.down && panel) this.choose(panel, edge, tick);
      else if (edge.down && mashing && night.mauler !== NOBODY) {
        struggle(night, this.happened);
        settle(night, this.happened, 0);
        if (night.mauler === NOBODY) progress.maulAt = tick + DEAF_TICKS;
        this.tell(tick);
      }
      return;
    }
    const command = readEdge(gesture, edge, tick, night.pack.skills.length);
    if (command === 'pick') events.push({ type: 'pick', slot: gesture.pick });
    else if (command && !this.use(command, tick)) this.command(command, tick);
  }

  private command(command: Command, tick: number): void {
    const why = objectionTo(this.fight, command);
    this.progress.stride.at = STILL;
    if (why) return void this.events.push({ type: 'refused', command, why });
    if (command.type === 'go')
      Object.assign(this.progress.stride, {
        dir: command.dir,
        at: tick + this.setup.rules.running.holdTicks,
      });
    this.play(command, tick);
  }

  /** Dealing and changing weapons take no turn. Returns whether the command was one of them. */
  private use(command: Command, tick: number): boolean {
    const { night, events, happened } = this;
    if (command.type === 'use') return false;
    const ways = command.type === 'go' ? [command.dir] : DIRS;
    const cells = ways.map((dir) => neighbour(night.fight.board, heroOf(night).cell, dir));
    const dealer = cells.find(
      (cell) => night.features[cell] === MERCHANT || night.features[cell] === MERCENARY,
    );
    const short = night.plan.fee - night.pack.cash;
    if (command.type === 'wait' && weaponUnderfoot(night)) swapWeapons(night, happened);
    else if (dealer === undefined) return false;
    else if (night.features[dealer] === MERCHANT) this.openPanel('merchant', tick);
    else if (short > 0) events.push({ type: 'short', cash: short });
    else {
      hire(night, dealer, happened);
      settle(night, happened, 0);
    }
    this.progress.stride.at = STILL;
    this.tell(tick);
    return true;
  }

  private openPanel(kind: Panel['kind'], tick: number): void {
    this.progress.panel = { kind, at: 0, since: tick };
    this.events.push({ type: 'panel', what: 'open' });
  }

  private choose(panel: Panel, edge: Edge, tick: number): void {
    const { night, events, progress } = this;
    const perk = panel.kind === 'perk';
    if (perk && tick < panel.since + DEAF_TICKS) return;
    const what = pressPanel(panel, edge, (perk ? perksOf(night) : waresOf(night)).length);
    if (what === 'move') events.push({ type: 'panel', what });
    if (what !== 'take' && (what !== 'leave' || perk)) return;
    if (perk) {
      progress.pack = withPerk(this.setup, progress.pack, perksOf(night)[panel.at]);
      events.push({ type: 'panel', what: 'perk' });
    } else
      events.push(what === 'take' ? buy(night, waresOf(night)[panel.at]) : { type: 'panel', what: 'close' });
    if (events[events.length - 1].type !== 'short') progress.panel = null;
  }

  private play(order: Order, tick: number): void {
    const { night, progress } = this;
    const pinned = night.mauler !== NOBODY;
    playTurn(night, order, this.happened);
    if (night.mauler !== NOBODY) progress.maulAt = tick + this.setup.rules.hounds.maulTicks;
    else if (pinned) progress.maulAt = tick + DEAF_TICKS;
    // A held stick stops for anything that hurts him.
    const { player } = night.fight;
    if (
      night.mauler !== NOBODY ||
      this.happened.some((event) => event.type === 'hurt' && event.piece === player)
    )
      progress.stride.at = STILL;
    this.tell(tick);
  }

  /** Passes on what he has witnessed, and ends the stage if he is down or out. */
  private tell(tick: number): void {
    const { night, run, events, happened } = this;
    this.sight.look(night);
    this.pacing.filter(happened, this.senses, events);
    happened.length = 0;
    if (!isStanding(heroOf(night))) return loseLife(run, tick, events);
    if (!isOut(night)) return;
    this.progress.pack = night.pack;
    const points = Object.values(pointsOf(night)).reduce((sum, part) => sum + part);
    winStage(run, points, tick, events);
    if (run.stage + 1 < this.terms.stages && perksOf(night).length > 0) this.openPanel('perk', tick);
  }

  copy(): Raid {
    return new Raid(this.setup, copyProgress(this.progress), copyNight(this.night), this.sight.copy());
  }

  save(): RaidSnapshot {
    const { known, eye } = this.sight;
    return {
      ...copyProgress(this.progress),
      night: saveNight(this.night),
      known: changesIn(known, () => UNSEEN),
      eye,
    };
  }

  hash(): number {
    const { pack, random, presses, piles } = this.night;
    const seen = [pack.cash, pack.perks.length, random.state, presses, piles.size, this.panel?.at ?? NOBODY];
    return hashFight(seen.reduce(hashed, hashRun(EMPTY_HASH, this.run)), this.fight);
  }
}
