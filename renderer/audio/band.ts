import type { BattleSetup } from '../../shared/battle/setup';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import {
  BEAT_MS,
  BEATS_PER_BAR,
  BEATS_PER_PHRASE,
  DRUMS,
  FINALE,
  FINALE_DRUMS,
  FORMS,
  type Phrase,
} from './march';
import type { Mixer } from './mixer';

const FINALE_SECONDS = 15;
/** How far the tunes can be stretched, to suit other rules or a game that runs a little late. */
const SLACK = 0.25;
const LYRE_PAN = -0.3;
const PIPE_PAN = 0.25;

/**
 * Battle's musicians. They have no clock: each stroke, bar and phrase starts on one of the game's beats, so they
 * cannot drift from it, and they stop when it does.
 */
export class Band {
  /** The first beat of the last fifteen seconds. */
  readonly finaleBeat: number;
  private readonly form: readonly Phrase[];
  private readonly beatMs: number;
  private readonly rate: number;
  /** When each beat of the last bar was heard. */
  private readonly heardAt = new Float64Array(BEATS_PER_BAR);
  private heard = 0;
  private lyreIn = false;
  private tuneIn = false;

  constructor(
    private readonly setup: BattleSetup,
    private readonly mixer: Mixer,
  ) {
    this.beatMs = (setup.rules.ticksPerBeat * 1000) / TICKS_PER_SECOND;
    this.rate = BEAT_MS / this.beatMs;
    this.finaleBeat = setup.rules.beats - Math.round((FINALE_SECONDS * 1000) / this.beatMs);
    this.form = FORMS[(setup.seed >>> 0) % FORMS.length];
  }

  onBeat(beat: number): void {
    const place = (beat - 1) % BEATS_PER_PHRASE;
    const pace = this.pace();
    const inTime = Math.abs(pace - 1) <= SLACK && Math.abs(this.rate - 1) <= SLACK;
    if (inTime) this.playPhrase(this.phraseFrom(beat - place), place);
    else if (this.lyreIn) {
      this.mixer.hush('music');
      this.lyreIn = this.tuneIn = false;
    }
    if (inTime) this.mixer.play((beat >= this.finaleBeat ? FINALE_DRUMS : DRUMS)[place], 0, 1, this.rate);
    // In slow motion or fast forward the drum plays alone, and never faster than a drummer could.
    else if (beat % Math.ceil(pace / 2) === 0) this.mixer.play(place % 2 === 0 ? 'dum' : 'tek');
  }

  /** How fast the beats are coming, where 1 is as the rules say. Over a bar, so that late frames even out. */
  private pace(): number {
    const now = performance.now();
    const span = Math.min(this.heard, BEATS_PER_BAR);
    const since = now - this.heardAt[(this.heard - span) % BEATS_PER_BAR];
    this.heardAt[this.heard++ % BEATS_PER_BAR] = now;
    return span === 0 ? 1 : (span * this.beatMs) / Math.max(1, since);
  }

  private phraseFrom(firstBeat: number): Phrase {
    const intoFinale = Math.floor((firstBeat - this.finaleBeat) / BEATS_PER_PHRASE + 0.5);
    if (intoFinale < 0) return this.form[((firstBeat - 1) / BEATS_PER_PHRASE) % this.form.length];
    // Sudden death goes round again without the finale's opening breath.
    if (firstBeat >= this.setup.rules.beats) return FINALE[1 + ((intoFinale - 1) % (FINALE.length - 1))];
    return FINALE[intoFinale % FINALE.length];
  }

  /** A player who has been out, after a seek or a pause, comes back in at the right place in the phrase. */
  private playPhrase({ tune, bars }: Phrase, place: number): void {
    const inBar = place % BEATS_PER_BAR;
    if (inBar === 0 || !this.lyreIn) {
      const bar = bars[place < BEATS_PER_BAR ? 0 : 1];
      this.lyreIn = this.mixer.play(bar, LYRE_PAN, 1, this.rate, inBar * BEAT_MS);
    }
    if (tune && (place === 0 || !this.tuneIn))
      this.tuneIn = this.mixer.play(tune, PIPE_PAN, 1, this.rate, place * BEAT_MS);
  }
}
