import { Vector3 } from 'three';
import { xOf, yOf } from '../../shared/board/board';
import type { Quality } from '../../shared/cabinet/settings';
import type { Shot } from '../../shared/cabinet/shot';
import type { Palette } from '../../shared/content/palette';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import type { AnyGame, GameEvent } from '../../shared/modes/games';
import { coloursOf } from '../palette/colours';
import { Director } from './camera/director';
import { Kit } from './kit';
import type { Frame, Layer } from './layer';
import { layerFor } from './layers';
import { Materials } from './parts/materials';
import { clamp } from './parts/maths';
import { Governor, type Level } from './quality';
import { Screen } from './screen';

export interface StageStats {
  drawCalls: number;
  triangles: number;
  level: Level['name'];
  /** The size of the frame that is drawn, which the browser stretches over the window. */
  width: number;
  height: number;
  /** What the GPU holds. */
  geometries: number;
  textures: number;
  programs: number;
}

/** After a longer gap, easing carries on from where it was instead of jumping. */
const LONGEST_FRAME_MS = 250;

/** Draws whichever game it is shown, filling the window. It only reads the game. */
export class Stage {
  private readonly screen: Screen;
  private readonly materials = new Materials();
  private readonly director = new Director();
  private readonly governor: Governor;
  private readonly frame: Frame = {
    tick: 0.5,
    ticks: 0.5,
    now: NaN,
    elapsed: 0.5,
    shot: { kind: 'play' },
    scenic: false,
  };
  private readonly point = new Vector3();
  private level: Level;
  private kit: Kit;
  private game: AnyGame | null = null;
  private layer: Layer | null = null;
  private width = 1;
  private height = 1;
  private overscan = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private palette: Palette,
    private quality: Quality,
  ) {
    this.screen = new Screen(canvas);
    this.governor = new Governor(quality, this.screen.software);
    this.level = this.governor.level;
    this.kit = this.paint();
    window.addEventListener('resize', () => this.fit());
  }

  get stats(): StageStats {
    const { render, memory, programs } = this.screen.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      level: this.level.name,
      width: this.canvas.width,
      height: this.canvas.height,
      geometries: memory.geometries,
      textures: memory.textures,
      programs: programs?.length ?? 0,
    };
  }

  /** For a new game, or the same one after a seek: effects are dropped and the camera cuts. */
  show(game: AnyGame): void {
    this.game = game;
    this.frame.tick = game.tick;
    this.stageGame();
    this.director.cut();
  }

  /** Call after every tick of the game that is shown. */
  onEvents(events: readonly GameEvent[]): void {
    for (let i = 0; i < events.length; i++) this.layer?.onEvent(events[i]);
  }

  /** Asking again for the shot that is running changes nothing, except that an opening starts over. */
  setShot(shot: Shot): void {
    if (shot.kind !== this.frame.shot.kind || shot.kind === 'opening') this.director.begin(shot);
    this.frame.shot = shot;
  }

  /** `now` is in milliseconds, and `fraction` is how far the game is towards its next tick. */
  draw(now: number, fraction: number): void {
    const { frame, game, director } = this;
    const gap = now - frame.now || 0;
    this.governor.frame(gap, frame.shot.kind !== 'play');
    if (this.governor.level !== this.level) this.changeLevel();
    const { layer, kit } = this;
    frame.now = now;
    frame.elapsed = clamp(gap, 0, LONGEST_FRAME_MS);
    if (game && layer) {
      const tick = game.result
        ? Math.max(game.tick, frame.tick + (frame.elapsed * TICKS_PER_SECOND) / 1000)
        : game.tick + fraction;
      frame.ticks = Math.max(0, tick - frame.tick);
      frame.tick = tick;
      frame.scenic = director.isScenic(frame.shot);
      layer.draw(frame);
      director.aim(layer.subject, layer.diorama.board, frame);
      layer.diorama.draw(layer.subject.view, frame, kit.ground);
      kit.particles.draw(frame, kit.ground, kit.air);
    }
    kit.flush();
    this.materials.prepare(director.camera, now, Math.round(this.canvas.height * director.cellShare));
    this.screen.draw(kit.scene);
  }

  /** Where the point `height` cells above the middle of a cell was last drawn, in CSS pixels. */
  project(cell: number, height: number, out: { x: number; y: number }): void {
    if (!this.layer) return;
    const { board } = this.layer.diorama;
    this.point.set(xOf(board, cell) + 0.5, height, yOf(board, cell) + 0.5).project(this.director.camera);
    out.x = ((1 + this.point.x) / 2) * this.width;
    out.y = ((1 - this.point.y) / 2) * this.height;
  }

  setPalette(palette: Palette): void {
    if (JSON.stringify(palette) === JSON.stringify(this.palette)) return;
    this.palette = palette;
    this.rebuild();
  }

  setQuality(quality: Quality): void {
    if (quality === this.quality) return;
    this.quality = quality;
    this.governor.choose(quality);
  }

  setOverscan(percent: number): void {
    this.overscan = percent / 100;
    this.director.frameFor(this.width / this.height, this.overscan);
  }

  /** EGA's frame is too coarse for fine lines, however fast the machine. */
  private get fine(): boolean {
    return this.level.fine && !this.palette.ega;
  }

  private changeLevel(): void {
    this.level = this.governor.level;
    if (this.fine === this.kit.fine) this.fit();
    else this.rebuild();
  }

  private rebuild(): void {
    this.kit.dispose();
    this.kit = this.paint();
    this.stageGame();
  }

  private paint(): Kit {
    const colours = coloursOf(this.palette);
    this.materials.paint(colours, this.palette.ega);
    this.screen.paint(colours, this.palette.ega);
    this.fit();
    return new Kit(this.materials, colours, this.fine, this.palette.ega);
  }

  private stageGame(): void {
    this.kit.particles.clear();
    this.layer = this.game && layerFor(this.game, this.kit);
  }

  private fit(): void {
    this.width = Math.max(1, window.innerWidth);
    this.height = Math.max(1, window.innerHeight);
    this.screen.fit(this.level, this.width, this.height);
    this.director.frameFor(this.width / this.height, this.overscan);
  }
}
