import { localDate } from '../../main/money/books';
import { sum } from '../../main/report/figures';
import { MODES, TICKS_PER_SECOND } from '../../shared/game/game';
import { between, type Random, seeded } from '../../shared/game/random';
import { CRASHES, type CrashName } from './crashes';
import { type Reading, readGauges } from './gauges';
import type { Party } from './page/players';
import type { Counts } from './page/tap';
import { Site } from './site';

export interface Plan {
  /** Of cabinet life. Every mode is played, however short this is. */
  readonly hours: number;
  /** In seconds of pressing. Skilled parties stay twice as long. */
  readonly longestGame: number;
  readonly fast: boolean;
  readonly seed: number;
  /** Before the calm stretch, and after it. */
  readonly crashes: readonly [readonly CrashName[], readonly CrashName[]];
}

export interface Sample extends Reading {
  readonly hour: number;
  /** Whether it is from the stretch with no crash in it. */
  readonly calm: boolean;
}

const SAMPLES = 56;
const HOUR = 3600;
/** In seconds, with room to spare. */
const ATTRACT_LOOP = 180;
/** The arcade's doors. Outside these hours the cabinet runs attract, or rests in its quiet hours. */
const OPENS = 10;
const CLOSES = 23;

const PARTIES: readonly Omit<Party, 'seconds'>[] = [
  ...MODES.map((mode) => ({ mode })),
  { mode: 'battle', second: 'joins', skilled: true },
  { mode: 'trial', second: 'challenges' },
  { mode: 'battle', skilled: true },
  { mode: 'battle', second: 'joins' },
  { mode: 'raid', second: 'challenges' },
];

/** Lives out a plan, and keeps what was seen. */
export class Soak {
  readonly site: Site;
  readonly counts: Counts = {};
  readonly coinsByDate: Counts = {};
  readonly samples: Sample[] = [];
  readonly crashes: { name: CrashName; hour: number }[] = [];
  private readonly random: Random;
  /** A run of under a day keeps the doors open, and is centred on midnight. */
  private readonly brief: boolean;
  private readonly start: number;
  private date = 0;
  private visits = 0;

  constructor(
    readonly plan: Plan,
    private readonly onSample: (sample: Sample) => void = () => undefined,
  ) {
    this.site = new Site(plan.fast, plan.seed);
    this.random = seeded(plan.seed);
    this.brief = plan.hours < 24;
    this.start = new Date().setHours(this.brief ? 24 : OPENS, this.brief ? -plan.hours * 30 : 0, 0, 0);
  }

  /** Since the start, by the ticks that the game has played. */
  get seconds(): number {
    return this.total('ticks') / TICKS_PER_SECOND;
  }

  total(prefix: string, counts = this.counts): number {
    return sum(Object.entries(counts).map(([name, count]) => (name.startsWith(prefix) ? count : 0)));
  }

  async run(): Promise<void> {
    const { site, plan } = this;
    try {
      await site.open((this.date = this.start));
      for (const name of plan.crashes[0]) await this.crash(name);
      await this.blink();
      await this.step(site.life('idle', ATTRACT_LOOP));
      await this.live(plan.hours * HOUR);
      for (const name of plan.crashes[1]) await this.crash(name);
      await this.step(site.life('coin'));
    } finally {
      await site.close();
    }
  }

  private async live(until: number): Promise<void> {
    const { site, brief } = this;
    const every = Math.max(until / SAMPLES, this.plan.fast ? ATTRACT_LOOP : 0);
    let roundsOn = '';
    let nextVisit = 0;
    for (let nextSample = 0; this.seconds < until || this.visits < MODES.length;) {
      const date = new Date(this.date);
      const open = brief || (date.getHours() >= OPENS && date.getHours() < CLOSES);
      if (open && this.seconds >= nextVisit) {
        await this.visit();
        const today = brief ? 'once' : localDate(date);
        if (roundsOn !== today) await this.step(site.life('makeRounds'));
        roundsOn = today;
        nextVisit = this.seconds + (brief ? between(this.random, 20, 110) : between(this.random, 60, 1800));
      }
      await this.step(site.life('idle', brief ? 20 : 300));
      if (this.seconds < nextSample) continue;
      nextSample = this.seconds + every;
      await this.sample(true);
    }
  }

  private async visit(): Promise<void> {
    const { site } = this;
    const party = PARTIES[this.visits++ % PARTIES.length];
    const { longestGame } = this.plan;
    const seconds = party.skilled ? 2 * longestGame : between(this.random, 5, longestGame);
    await this.step(site.life('play', { ...party, seconds }));
    await this.step(site.life('walkAway'));
    if (this.visits % 5 !== 0) return;
    await this.step(site.life('fiddle', 15));
    await this.step(site.life('walkAway'));
  }

  /** WebGL goes and comes back in the middle of a game, as when a driver resets. */
  private async blink(): Promise<void> {
    const { site } = this;
    await this.step(site.life('play', { mode: 'battle', seconds: 6 }));
    await this.step(site.life('loseWebGl', true));
    await this.step(site.life('walkAway'));
  }

  /** Always in a paid game, with a credit in hand. */
  private async crash(name: CrashName): Promise<void> {
    const { site } = this;
    await this.step(site.life('play', { mode: MODES[this.crashes.length % MODES.length], seconds: 6 }));
    await this.step(site.life('coin'));
    await CRASHES[name].cause(site);
    this.crashes.push({ name, hour: this.seconds / HOUR });
    await site.enterNextPage();
    await this.step(site.life('idle', 5));
    await this.sample(false);
  }

  /** Takes the counts of something done in the page, and brings main's calendar up to date. */
  private async step(doing: Promise<unknown>): Promise<void> {
    await doing;
    const counts = await this.site.life('takeCounts');
    for (const [name, count] of Object.entries(counts)) this.counts[name] = (this.counts[name] ?? 0) + count;
    const day = localDate(new Date(this.date));
    const coins = this.total('coins', counts);
    if (coins > 0) this.coinsByDate[day] = (this.coinsByDate[day] ?? 0) + coins;
    await this.site.setDate((this.date = this.start + this.seconds * 1000));
  }

  private async sample(calm: boolean): Promise<void> {
    const sample = { ...(await readGauges(this.site)), hour: this.seconds / HOUR, calm };
    this.samples.push(sample);
    this.onSample(sample);
  }
}
