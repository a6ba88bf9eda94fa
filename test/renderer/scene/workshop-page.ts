// Runs in the browser: the stage alone, with bots playing and a clock that moves only when told to.
import { Chart } from '../../../renderer/hud/raid/chart';
import { TICK_MS } from '../../../renderer/loop/clock';
import { applyPalette } from '../../../renderer/palette/apply';
import { Stage } from '../../../renderer/scene/stage';
import { Battle } from '../../../shared/battle/battle';
import { type Pairing, seatBots } from '../../../shared/bots/match';
import { Bus } from '../../../shared/bus/bus';
import { type Control, edge } from '../../../shared/bus/input';
import type { Quality } from '../../../shared/cabinet/settings';
import { battleSetup, type Content } from '../../../shared/content/content';
import { MANNERS, Raider } from '../../../shared/raid/bot/raider';
import { Raid } from '../../../shared/raid/raid';
import type { RaidSetup } from '../../../shared/raid/setup';

const LINEAR = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);

export class Workshop {
  readonly canvas = document.body.appendChild(document.createElement('canvas'));
  readonly stage: Stage;
  bus!: Bus<Battle>;
  now = 0;

  constructor(
    readonly content: Content,
    quality: Quality,
  ) {
    this.stage = new Stage(this.canvas, content.palettes[0], quality);
    this.paint('day');
    this.open(1);
  }

  get gl() {
    return this.canvas.getContext('webgl2')!;
  }

  paint(id: string) {
    const palette = this.content.palettes.find((other) => other.id === id)!;
    applyPalette(palette);
    this.stage.setPalette(palette);
  }

  open(seed: number, bots: Pairing = ['veteran', 'veteran'], rows?: string[]) {
    const arena = rows ? { id: 'test', name: 'Test', rows } : this.content.arenas[0];
    const setup = battleSetup(this.content, arena, seed);
    this.bus = new Bus(Battle.open(setup), seatBots(bots, setup));
    this.stage.show(this.bus.game);
  }

  /** Shows a raid, played by a bot unless it is `idle`. */
  raid(setup: RaidSetup, stage = 0, idle = false) {
    const game = Raid.openAt(setup, stage);
    this.bus = new Bus<any>(game, idle ? [] : [new Raider(MANNERS.stranger, 1)]);
    this.stage.show(game);
    return game;
  }

  /** A minimap of the raid, on new canvases or on those of an `old` one. */
  chart(game: Raid, old?: Chart) {
    const [ground, dots] = [old?.texture, old?.pen].map(
      (pen) => pen?.canvas ?? document.createElement('canvas'),
    );
    return new Chart(game, this.content.palettes[0], ground, dots);
  }

  /** Plays a tick with a tap in it. */
  tap(control: Control) {
    this.stage.onEvents(this.bus.game.step([edge(0, control, true), edge(0, control, false)]));
    this.now += TICK_MS;
  }

  /** Plays without drawing, and returns the last tick's events. */
  play(ticks: number) {
    let events: ReturnType<Battle['step']> = [];
    for (let i = 0; i < ticks; i++) {
      this.stage.onEvents((events = this.bus.step()));
      this.now += TICK_MS;
    }
    return events;
  }

  draw() {
    this.stage.draw(this.now, 0);
    return this.stage.stats;
  }

  /** Draws, and returns the frame as RGBA from the bottom row up. */
  pixels() {
    const { width, height } = this.draw();
    const pixels = new Uint8Array(width * height * 4);
    this.gl.readPixels(0, 0, width, height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** Draws, and returns the mean red, green and blue of each block of the frame, in linear light. */
  blocks(columns: number, rows: number) {
    const pixels = this.pixels();
    const { width, height } = this.canvas;
    const sums = new Array<number>(columns * rows * 3).fill(0);
    for (let i = 0; i < width * height; i++) {
      const block =
        Math.floor((Math.floor(i / width) * rows) / height) * columns +
        Math.floor(((i % width) * columns) / width);
      for (let channel = 0; channel < 3; channel++)
        sums[block * 3 + channel] += LINEAR[pixels[i * 4 + channel]];
    }
    return sums.map((sum) => Math.round((1000 * sum * columns * rows) / (width * height)) / 1000);
  }
}

Object.assign(window, { Workshop });
