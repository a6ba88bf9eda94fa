import type { Battle } from '../../shared/battle/battle';
import type { BattleEvent, Order } from '../../shared/battle/events';
import type { FallCause } from '../../shared/board/events';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import { Band } from './band';
import type { SoundName } from './banks';
import type { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { panOf } from './pan';

const ORDERS: Readonly<Record<Order, SoundName>> = {
  take: 'take',
  march: 'order-march',
  steer: 'order-steer',
  halt: 'order-halt',
  join: 'order-join',
  split: 'order-split',
  miss: 'order-miss',
};

const FALLS: Readonly<Record<FallCause, SoundName>> = {
  front: 'fall',
  flank: 'fall',
  shot: 'fall',
  drown: 'drown',
  trample: 'trample',
};

/** The second player's orders are a fourth lower, so that each can pick out his own. */
const SIDE_PITCH = [1, 0.75];
/** Each score in a run rings a step higher: E, G, A, B, D, E. */
const RUN_PITCH = [1, 1.189, 1.335, 1.498, 1.782, 2];
/** Scores by one side this few beats apart are one run. */
const RUN_BEATS = 3;
/** A side's trumpet rests this many beats, unless it takes the lead; a match can hold fifty runs. */
const TRUMPET_REST_BEATS = 30;
const COUNTED_SECONDS = 5;

/** All of one kind of thing that happen on a beat. They are heard as one sound, from their middle. */
class Crowd {
  count = 0;
  private panSum = 0;

  add(pan: number, count = 1): void {
    this.count += count;
    this.panSum += pan * count;
  }

  /** Plays `name` if there is anyone, a little louder for each doubling, and empties the crowd. */
  sound(mixer: Mixer, name: SoundName): void {
    if (this.count > 0)
      mixer.play(name, this.panSum / this.count, Math.min(1.2, 0.8 + 0.12 * Math.log2(this.count)));
    this.count = this.panSum = 0;
  }
}

export class BattleSounds implements ModeSounds {
  readonly banks = ['battle', 'march'] as const;
  readonly piece = null;
  private readonly band: Band;
  private readonly feet = new Crowd();
  private readonly clashes = new Crowd();
  private readonly stabs = new Crowd();
  private readonly scoredOn = [-Infinity, -Infinity];
  private readonly run = [0, 0];
  private readonly trumpetedOn = [-Infinity, -Infinity];
  /** The last side to have led. */
  private leader = -1;
  /** The formations that were held up on this beat and on the one before. Only the first bump is heard. */
  private stopped: number[] = [];
  private wereStopped: number[] = [];
  private beat = 0;

  constructor(
    private readonly game: Battle,
    private readonly mixer: Mixer,
  ) {
    this.band = new Band(game.setup, mixer);
  }

  onEvents(events: readonly BattleEvent[]): void {
    if (events.length === 0) return;
    const { mixer, feet, clashes } = this;
    for (const event of events) this.onEvent(event);
    feet.sound(mixer, feet.count > 16 ? 'feet-many' : feet.count > 5 ? 'feet-some' : 'feet-few');
    clashes.sound(mixer, clashes.count > 4 ? 'clash-many' : 'clash');
    this.stabs.sound(mixer, 'stab');
  }

  private onEvent(event: BattleEvent): void {
    const { mixer } = this;
    const pan = 'cell' in event ? panOf(this.game.field.board, event.cell) : 0;
    switch (event.type) {
      case 'beat':
        return this.onBeat(event.beat);
      case 'step':
        return this.feet.add(pan, event.count);
      case 'blow':
        return (event.fatal ? this.stabs : this.clashes).add(pan);
      case 'score':
        return this.onScore(event.side, pan);
      case 'standard':
        mixer.play(event.took ? 'take' : 'standard', pan, 1, SIDE_PITCH[event.side]);
        break;
      case 'order':
        mixer.play(ORDERS[event.order], pan, 1, SIDE_PITCH[event.side]);
        break;
      case 'stop':
        this.stopped.push(event.group);
        if (!this.wereStopped.includes(event.group)) mixer.play('bump', pan);
        break;
      case 'fall':
        mixer.play(FALLS[event.cause], pan);
        break;
      case 'shove':
        mixer.play(event.moved ? 'shove' : 'brace', pan);
        break;
      case 'arrive':
        mixer.play('arrive', pan, 1, 1);
        break;
      case 'shot':
        mixer.play('shot', pan);
        break;
      case 'break':
        mixer.play('amphora', pan);
        if (event.cash > 0) mixer.play('cash', pan);
        if (event.units > 0) mixer.play('recruit', pan);
        break;
      case 'sudden-death':
        this.announce('sudden-death', 0, 1300);
        break;
      case 'end':
        mixer.hush('music');
        mixer.play('end', 0, 1, 1);
    }
  }

  private onBeat(beat: number): void {
    this.beat = beat;
    const spare = this.wereStopped;
    this.wereStopped = this.stopped;
    this.stopped = spare;
    spare.length = 0;

    const { beats, ticksPerBeat } = this.game.setup.rules;
    if (beat < beats || !this.game.result) this.band.onBeat(beat);
    if (beat === this.band.finaleBeat) this.announce('last-seconds', 0, 1000);
    const ticksLeft = (beats - beat) * ticksPerBeat;
    const counting = ticksLeft > 0 && ticksLeft <= COUNTED_SECONDS * TICKS_PER_SECOND;
    if (counting && ticksLeft % TICKS_PER_SECOND < ticksPerBeat) this.mixer.play('second', 0, 1, 1);
  }

  private onScore(side: number, pan: number): void {
    const since = this.beat - this.scoredOn[side];
    if (since === 0) return;
    this.scoredOn[side] = this.beat;
    this.run[side] = since > RUN_BEATS ? 0 : Math.min(this.run[side] + 1, RUN_PITCH.length);
    const { armies } = this.game.field;
    const overtakes = this.leader !== side && armies[side].score > armies[1 - side].score;
    if (overtakes) this.leader = side;
    if (overtakes || (this.run[side] === 0 && this.beat - this.trumpetedOn[side] > TRUMPET_REST_BEATS)) {
      this.trumpetedOn[side] = this.beat;
      this.announce(side === 0 ? 'score-west' : 'score-east', pan, 500);
    } else if (this.run[side] === 0) this.announce('score-cheer', pan, 250);
    else this.mixer.play('score-more', pan, 1, RUN_PITCH[this.run[side] - 1]);
  }

  /** A call that is in tune with the music, and that the music makes way for. */
  private announce(name: SoundName, pan: number, ms: number): void {
    if (this.mixer.play(name, pan, 1, 1)) this.mixer.duck(ms);
  }
}
