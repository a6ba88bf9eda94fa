import { Battle } from '../../battle/battle';
import { seatBots } from '../../bots/match';
import { Bus } from '../../bus/bus';
import type { Edge, Seat } from '../../bus/input';
import { battleSetup } from '../../content/content';
import { nextWord } from '../../game/random';
import type { ToPage } from '../../link/messages';
import type { AnyGame } from '../../modes/games';
import { Playback } from '../../recording/playback';
import { endOf } from '../../recording/recording';
import type { Show } from '../show';
import { type Act, actsOf, featuredMatch, shotOf, TITLE } from './acts';
import type { Cabinet } from './cabinet';
import { type Mood, type Phase, seconds } from './phase';
import { Scout } from './scout';
import { Select } from './select';
import { watch } from './watch';

const TICKS = { title: seconds(8), bots: seconds(25), scores: seconds(6) };
/** How long the last picture of a whole match stays up, with its score. */
const CURTAIN = seconds(2);

/** Title, lessons, highlights and high scores, round and round. The stick skips ahead and back. */
export class Attract implements Phase {
  readonly screen = 'attract';
  act: Act = TITLE;
  /** The name and last hash of the last match that was replayed to its end. */
  replayed: string | null = null;
  private acts: readonly Act[] = [TITLE];
  private ticksLeft = 0;
  private bus!: Bus<AnyGame> | Bus<Battle>;
  /** Null while bots play. */
  private playback: Playback | null = null;
  private readonly scout = new Scout();
  /** Main moves on to another match only once this one has been seen. */
  private shown: string | null = null;

  constructor(private readonly cabinet: Cabinet) {}

  /** Behind the title and the scores the match is only scenery, so the theme plays. */
  get mood(): Mood {
    return this.act.kind === 'title' || this.act.kind === 'scores' ? 'title' : 'attract';
  }

  get game(): AnyGame {
    return this.bus.game;
  }

  enter(): void {
    this.begin(TITLE);
  }

  tick(): void {
    const { act, cabinet } = this;
    if ('clip' in act) {
      if (!this.playback?.done) watch(cabinet, this.bus);
    } else {
      if (this.playback?.done ?? this.game.result) this.backdrop();
      watch(cabinet, this.bus);
    }
    this.lookAhead();
    if (--this.ticksLeft <= 0) this.advance(1);
  }

  edge({ control, down }: Edge): void {
    if (down && control === 'right') this.advance(1);
    if (down && control === 'left' && this.act !== TITLE) this.advance(-1);
  }

  start(seat: Seat): boolean {
    const ticket = this.cabinet.buy('play');
    if (ticket) this.cabinet.go(new Select(this.cabinet, seat, ticket));
    else this.toTitle();
    return true;
  }

  message(message: ToPage): void {
    if (message.type === 'purse' && (message.cause === 'coin' || message.cause === 'service')) this.toTitle();
  }

  /** It says in the largest letters what to do next. */
  private toTitle(): void {
    if (this.act === TITLE) this.ticksLeft = TICKS.title;
    else this.begin(TITLE);
  }

  /** Towards the next highlight, or after the last one to the end of the match. */
  private lookAhead(): void {
    const { act, acts, scout } = this;
    if (act === TITLE) {
      const match = featuredMatch(this.cabinet);
      if (match) scout.approach(match.recording, match.clips[0].from);
      return;
    }
    for (let index = acts.indexOf(act) + 1; index < acts.length; index++) {
      const next = acts[index];
      if (next.kind === 'highlight') return scout.approach(next.show.recording, next.clip.from);
    }
    if (act.kind === 'highlight') scout.approach(act.show.recording, Infinity);
  }

  private advance(by: 1 | -1): void {
    const { act } = this;
    if (act === TITLE) this.acts = [TITLE, ...actsOf(this.cabinet)];
    const next = this.acts[this.acts.indexOf(act) + by] ?? TITLE;
    if (act.kind === 'highlight' && next.kind !== 'highlight') this.finishReplay(act.show);
    this.begin(next);
  }

  private begin(act: Act): void {
    const { cabinet } = this;
    const before = this.act;
    this.act = act;
    cabinet.changed = true;
    cabinet.out.shoot(shotOf(act));
    if (act === TITLE) {
      cabinet.out.send({ type: 'next-shows', shown: this.shown });
      this.shown = null;
    }
    if ('clip' in act) {
      const { show, clip } = act;
      const { recording } = show;
      const runsOn = this.playback?.recording === recording && this.game.tick === clip.from;
      if (act.kind === 'lesson') this.stage(new Playback(recording).runTo(clip.from));
      else if (!runsOn)
        this.stage(new Playback(recording, this.scout.reach(recording, clip.from).game.copy()));
      const end = endOf(recording);
      const ends = end?.result && clip.to >= end.tick;
      this.ticksLeft = clip.to - clip.from + (ends ? CURTAIN : 0);
    } else {
      this.ticksLeft = TICKS[act.kind];
      if (!this.bus || 'clip' in before) this.backdrop();
    }
  }

  /** Something to look at behind the title and the scores. */
  private backdrop(): void {
    const { cabinet } = this;
    const recording = featuredMatch(cabinet)?.recording;
    if (recording?.header.setup.mode === 'battle') return this.stage(new Playback(recording));
    const setup = battleSetup(cabinet.content, cabinet.content.arenas[0], nextWord(cabinet.dice));
    this.playback = null;
    this.bus = new Bus(Battle.open(setup), seatBots(['veteran', 'veteran'], setup));
    cabinet.show(this.game);
  }

  private stage(playback: Playback): void {
    this.playback = playback;
    this.bus = playback.bus;
    this.cabinet.show(playback.game);
  }

  /** Main has verified it, so a difference here means that the page's rules are not main's. */
  private finishReplay({ name, recording }: Show): void {
    const { game, player } = this.scout.reach(recording, Infinity);
    this.shown = name;
    this.replayed = `${name} ${game.hash()}`;
    if (player.differsAt !== null)
      this.cabinet.out.send({ type: 'log', text: `${name} left its recording at tick ${player.differsAt}.` });
  }
}
