// Goes into the real page once it has loaded. The product has no hook for it but `globalThis.phalanx`.
import type { Page } from '../../../renderer/page';
import type { Attract } from '../../../shared/cabinet/flow/attract';
import { seeded } from '../../../shared/game/random';
import { FastClock, realClock } from './clock';
import { Hands, type Keys } from './hands';
import { Operator } from './operator';
import { type Party, Players } from './players';
import { type Counts, Tap } from './tap';

export interface Briefing {
  readonly keys: Keys;
  readonly seed: number;
  readonly fast: boolean;
}

/** On the fast clock, one frame in so many is drawn, as is the first after a change of phase. */
const DRAWN_IN_PLAY = 60;
const DRAWN_IN_ATTRACT = 400;
/** And the game is heard for one minute in so many. Cues and the theme are always heard. */
const HEARD_MINUTES = 12;
const GPU_KINDS = ['Buffer', 'Texture', 'VertexArray', 'Framebuffer', 'Renderbuffer', 'Program', 'Shader'];

export class Life {
  private readonly page = (globalThis as any).phalanx as Page;
  private readonly gl = document.querySelector('canvas')!.getContext('webgl2')!;
  private readonly tap = new Tap(this.page);
  private readonly gpuObjects = new Set<unknown>();
  private readonly hands: Hands;
  private readonly players: Players;
  private mostVoices = 0;

  constructor({ keys, seed, fast }: Briefing) {
    const answers = () => this.tap.answers();
    const clock = fast ? new FastClock(answers) : realClock(answers);
    this.hands = new Hands(keys, this.tap, clock);
    this.players = new Players(this.page.cabinet, this.hands, seeded(seed));
    this.watchFrames(fast);
    this.watchGpu();
    if (fast) this.thinSound();
    console.error = (...parts) => this.page.cabinet.out.send({ type: 'log', text: parts.join(' ') });
  }

  /** The loop may still be waiting on one of the browser's own frames or timers. */
  ready(): Promise<void> {
    return new Promise((resolve) => (this.onFrame = resolve));
  }

  idle(seconds: number): Promise<void> {
    return this.hands.pause(seconds * 1000);
  }

  play(party: Party): Promise<void> {
    return this.players.play(party);
  }

  fiddle(seconds: number): Promise<void> {
    return this.players.fiddle(seconds);
  }

  walkAway(): Promise<void> {
    return this.players.walkAway();
  }

  makeRounds(): Promise<void> {
    return new Operator(this.page.cabinet, this.hands, this.players).makeRounds();
  }

  /** Main answers it only once it has heard, and saved, all that came before. */
  coin(): Promise<void> {
    return this.hands.coin(1);
  }

  async loseWebGl(restore: boolean): Promise<void> {
    const event = (type: string) =>
      new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
    const extension = this.gl.getExtension('WEBGL_lose_context')!;
    extension.loseContext();
    await event('webglcontextlost');
    this.gpuObjects.clear();
    if (!restore) return;
    await this.coin();
    extension.restoreContext();
    await event('webglcontextrestored');
  }

  hang(): void {
    for (;;);
  }

  takeCounts(): Counts {
    const { counts } = this.tap;
    this.tap.counts = {};
    return counts;
  }

  state() {
    const { phase, purse } = this.page.cabinet;
    return { screen: phase.screen, credits: purse.credits, owed: this.tap.owed };
  }

  gauges() {
    const voices = this.mostVoices;
    this.mostVoices = 0;
    return { voices, gpuObjects: this.gpuObjects.size };
  }

  private onFrame = (): void => undefined;

  private watchFrames(fast: boolean): void {
    const { page, tap } = this;
    const { cabinet, sound } = page;
    const tick = cabinet.tick.bind(cabinet);
    let ticks = 0;
    cabinet.tick = () => (ticks++, tick());
    const draw = page.draw.bind(page);
    let skipped = 0;
    let drawn = cabinet.phase;
    page.draw = (now, fraction) => {
      const { phase } = cabinet;
      this.onFrame();
      tap.count(
        `ticks of ${phase.still && phase.screen === 'attract' ? 'quiet hours' : phase.screen}`,
        ticks,
      );
      ticks = 0;
      if (phase.screen === 'attract') this.watchAttract(phase as Attract);
      const every = phase.screen === 'attract' ? DRAWN_IN_ATTRACT : DRAWN_IN_PLAY;
      if (fast && phase === drawn && phase.screen !== 'service' && ++skipped < every)
        return sound.setMood(phase.mood);
      [drawn, skipped] = [phase, 0];
      draw(now, fraction);
      if (!phase.still) tap.count('frames drawn');
      this.mostVoices = Math.max(this.mostVoices, sound.voices);
    };
  }

  private thinSound(): void {
    const { sound } = this.page;
    const hear = sound.onEvents.bind(sound);
    const start = performance.now();
    sound.onEvents = (events) => {
      const heard = events.length === 0 || ((performance.now() - start) / 60_000) % HEARD_MINUTES < 1;
      hear(heard ? events : []);
    };
  }

  private watchAttract(attract: Attract): void {
    const playback = attract['playback'];
    if (playback && playback.player.differsAt !== null) this.tap.count('frames off their recording');
    if (attract.replayed) this.tap.count(`replay ${attract.replayed}`);
    attract.replayed = null;
  }

  /** Counts what is made from now on and not deleted. */
  private watchGpu(): void {
    const gl = this.gl as any;
    for (const kind of GPU_KINDS) {
      const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
      gl[`create${kind}`] = (...args: unknown[]) => {
        const made = create(...args);
        this.gpuObjects.add(made);
        return made;
      };
      gl[`delete${kind}`] = (object: unknown) => (this.gpuObjects.delete(object), remove(object));
    }
  }
}

Object.assign(globalThis, { Life });
