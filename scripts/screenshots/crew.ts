// Runs inside the real page. It puts bots in the players' seats and holds the clock, so every run is the same.
import { TICK_MS } from '../../renderer/loop/clock';
import type { Page } from '../../renderer/page';
import { Battle } from '../../shared/battle/battle';
import type { BattleEvent } from '../../shared/battle/events';
import { seatBots } from '../../shared/bots/match';
import { Bus } from '../../shared/bus/bus';
import type { Source } from '../../shared/bus/source';
import type { Match } from '../../shared/cabinet/flow/match';
import { stageRaid } from './raid';
import { stageTrial } from './trial';

/** The tick of the beat on which each is at its best. */
export interface Moments {
  readonly melee: number;
  readonly drowning: number;
  readonly score: number;
  readonly end: number;
}

const REHEARSALS = 16;
/** The clock and the score are more worth seeing once the match is under way. */
const EARLIEST = 900;

const WORTH: Record<Exclude<keyof Moments, 'end'>, (event: BattleEvent) => boolean> = {
  melee: (event) => event.type === 'blow' && !event.flank,
  drowning: (event) => event.type === 'fall' && event.cause === 'drown',
  score: (event) => event.type === 'score',
};

export class Crew {
  private now = performance.now();

  constructor(private readonly page: Page) {
    // The loop asks for its next frame after each one, so this stops it.
    window.requestAnimationFrame = () => 0;
  }

  private get match(): Match {
    return this.page.cabinet.phase as Match;
  }

  /** Call during the countdown. Tries several pairs of bots, and seats the pair whose match has most to show. */
  cast(): Moments {
    const seeds = Array.from({ length: REHEARSALS }, (_, seed) => ({ seed, ...this.rehearse(seed) }));
    const { seed, moments } = seeds.reduce((best, other) => (other.worth > best.worth ? other : best));
    const bots = this.bots(seed);
    this.page.cabinet.panel.source = (seat) => bots[seat] as Source;
    return moments;
  }

  /** Plays ticks, and draws only the last few: enough for all that eases to settle. */
  run(ticks: number): void {
    const { cabinet, stage } = this.page;
    const context = (document.querySelector('canvas') as HTMLCanvasElement).getContext(
      'webgl2',
    ) as WebGL2RenderingContext;
    context.enable(context.RASTERIZER_DISCARD);
    for (let left = ticks - 1; left >= 0; left--) {
      cabinet.panel.idle = 0;
      cabinet.tick();
      this.now += TICK_MS;
      if (left > 0 && left < 300 && left % (left < 12 ? 3 : 12) === 0) stage.draw(this.now, 0);
    }
    context.disable(context.RASTERIZER_DISCARD);
    this.page.draw(this.now, 0);
  }

  /** Plays on to a tick of the match. */
  runTo(tick: number): void {
    while (this.match.game.tick === 0) this.page.cabinet.tick();
    this.run(tick - this.match.game.tick);
  }

  stageRaid(): number {
    return stageRaid(this.page.cabinet);
  }

  stageTrial(): void {
    stageTrial(this.page.cabinet);
  }

  paint(palette: string): void {
    const { cabinet } = this.page;
    cabinet.receive({ type: 'settings', settings: { ...cabinet.settings, palette } });
  }

  private bots(seed: number): Source<Battle>[] {
    return seatBots(['veteran', 'veteran'], { ...this.match.game.setup, seed });
  }

  private rehearse(seed: number): { moments: Moments; worth: number } {
    const bus = new Bus(Battle.open(this.match.game.setup), this.bots(seed));
    const ticks = { melee: 0, drowning: 0, score: 0 };
    const most = { melee: 0, drowning: 0, score: 0 };
    while (!bus.game.result) {
      const events = bus.step();
      if (bus.game.tick < EARLIEST || bus.game.ticksLeft < EARLIEST / 2) continue;
      for (const kind of ['melee', 'drowning', 'score'] as const) {
        const count =
          events.filter(WORTH[kind]).length * bus.game.field.soldiers.filter(({ cell }) => cell >= 0).length;
        if (count > most[kind]) [most[kind], ticks[kind]] = [count, bus.game.tick];
      }
    }
    const worth = bus.game.result.winner === null ? 0 : most.melee * most.drowning * most.score;
    return { moments: { ...ticks, end: bus.game.tick }, worth };
  }
}

Object.assign(window, { crew: new Crew((window as unknown as { phalanx: Page }).phalanx) });
