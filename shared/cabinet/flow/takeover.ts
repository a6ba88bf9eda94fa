import { createBot } from '../../bots';
import { Bus } from '../../bus/bus';
import { type Edge, type Input, otherSeat, type Seat } from '../../bus/input';
import type { Source } from '../../bus/source';
import type { Viewing } from '../../link/studio';
import { type AnyGame, createGame } from '../../modes/games';
import { RecordPlayer } from '../../recording/record-player';
import type { Header, Player, Recording } from '../../recording/recording';
import type { Cabinet } from './cabinet';
import { idleCount } from './idle';
import { type Phase, seconds, wholeSeconds } from './phase';
import type { Take } from './takes';
import { watch } from './watch';

const COUNTDOWN = seconds(3);
const AFTERMATH = seconds(2);
const CPU = 'veteran';

/** Who plays the side that was not taken. A mode for one player has no such side. */
export type Opponent = 'recording' | 'cpu' | 'person' | 'nobody';

const PLAYERS: Readonly<Record<Opponent, Player>> = {
  recording: { kind: 'script' },
  cpu: { kind: 'bot', name: CPU },
  person: { kind: 'person' },
  nobody: { kind: 'nobody' },
};

function oneSeatOf(recording: Recording, seat: Seat): Source {
  const player = new RecordPlayer(recording);
  const both: Input[] = [];
  return {
    poll(game, inputs) {
      both.length = 0;
      player.poll(game, both);
      for (const input of both) if (input.seat === seat) inputs.push(input);
    },
  };
}

/** A person plays on from a moment of a recording. It costs nothing, and is saved as a recording of its own. */
export class Takeover implements Phase {
  readonly screen = 'replay';
  readonly mood = 'game';
  readonly game: AnyGame;
  opponent: Opponent;
  private readonly stage: Pick<Header, 'setup' | 'start'>;
  /** His seat in the game. Alone, he may have pressed the other side's Start. */
  private readonly seat: Seat;
  private running: { readonly bus: Bus<AnyGame>; readonly take: Take } | null = null;
  private countdown = COUNTDOWN;
  private aftermath = AFTERMATH;

  /** `done` is given the new recording, or null if he thought better of it. */
  constructor(
    private readonly cabinet: Cabinet,
    private readonly original: Recording,
    moment: AnyGame,
    readonly panelSeat: Seat,
    private readonly done: (taken: Viewing | null) => void,
  ) {
    const { setup } = original.header;
    this.stage = { setup, start: moment.save() };
    // Opened from the snapshot, as every replay of it will be.
    this.game = createGame(setup, this.stage.start);
    this.seat = 'seat' in setup ? setup.seat : panelSeat;
    this.opponent = setup.mode === 'battle' ? 'recording' : 'nobody';
  }

  /** 0 once play is under way. */
  get count(): number {
    return wholeSeconds(this.countdown);
  }

  get take(): Take | null {
    return this.running?.take ?? null;
  }

  get players(): [Player, Player] {
    const other = PLAYERS[this.opponent];
    return this.seat === 0 ? [PLAYERS.person, other] : [other, PLAYERS.person];
  }

  enter(): void {
    this.cabinet.panel.idle = 0;
    this.cabinet.show(this.game);
    this.cabinet.out.shoot({ kind: 'play' });
  }

  tick(): void {
    const { cabinet } = this;
    if (this.countdown > 0) return this.countDown();
    watch(cabinet, (this.running ??= this.begin()).bus);
    if (this.game.result ? --this.aftermath === 0 : idleCount(cabinet, this.game.mode) === 0) this.stop();
  }

  edge({ control, down }: Edge): void {
    if (this.countdown === 0 || !down || (control !== 'up' && control !== 'down')) return;
    if (this.opponent === 'recording' || this.opponent === 'cpu')
      this.choose(this.opponent === 'cpu' ? 'recording' : 'cpu');
  }

  start(seat: Seat): boolean {
    if (seat !== this.panelSeat && this.countdown > 0 && this.opponent !== 'nobody') this.choose('person');
    else this.stop();
    return true;
  }

  private choose(opponent: Opponent): void {
    this.opponent = opponent;
    this.countdown = COUNTDOWN;
  }

  private countDown(): void {
    const { cabinet } = this;
    if (this.countdown-- % seconds(1) === 0) cabinet.out.cue('count');
    if (this.countdown === 0) cabinet.out.cue('go');
    if (this.countdown % seconds(1) === 0) cabinet.changed = true;
  }

  private begin(): { bus: Bus<AnyGame>; take: Take } {
    const { cabinet, game, seat, opponent } = this;
    const other = otherSeat(seat);
    const sources: Source<AnyGame>[] = [cabinet.panel.source(this.panelSeat, seat)];
    if (opponent === 'recording') sources.push(oneSeatOf(this.original, other));
    if (opponent === 'person') sources.push(cabinet.panel.source(other));
    if (opponent === 'cpu') sources.push(createBot(CPU, other, this.stage.setup.seed));
    const take = cabinet.takes.begin(game, { players: this.players, ...this.stage });
    return { take, bus: new Bus<AnyGame>(game, sources, take.recorder) };
  }

  private stop(): void {
    const { take } = this;
    take?.end();
    this.done(take ? { name: 'Your line, saved as a new recording', recording: take.recording } : null);
  }
}
