import { render } from 'preact';
import { Cabinet } from '../shared/cabinet/flow/cabinet';
import type { PageSettings } from '../shared/cabinet/settings';
import type { Content } from '../shared/content/content';
import type { Palette } from '../shared/content/palette';
import type { Boot, PageLink } from '../shared/link/messages';
import { Sound } from './audio/sound';
import { placeAnchors } from './hud/anchor';
import { Loop } from './loop/loop';
import { applyPalette } from './palette/apply';
import { Stage } from './scene/stage';
import { Screens } from './screens/screens';

function paletteOf({ palettes }: Content, settings: PageSettings): Palette {
  const named = (id: string): Palette | undefined => palettes.find((palette) => palette.id === id);
  return named(settings.palette) ?? named('day') ?? palettes[0];
}

/** Joins the cabinet to the scene, the screens and the sound, which only read it. */
export class Page {
  readonly stage: Stage;
  readonly sound = new Sound();
  readonly cabinet: Cabinet;
  readonly loop: Loop;
  private readonly root = document.getElementById('screens') as HTMLElement;
  /** What the outputs were last told, so that each hears only of a change. */
  private palette: Palette | null = null;
  private settings: PageSettings | null = null;
  private mood: string | null = null;

  constructor(link: PageLink, boot: Boot) {
    const canvas = document.getElementById('stage') as HTMLCanvasElement;
    const stage = (this.stage = new Stage(
      canvas,
      paletteOf(boot.content, boot.settings),
      boot.settings.quality,
    ));
    const { sound } = this;
    this.cabinet = new Cabinet(boot, {
      send: (message) => link.send(message),
      cue: (cue, pan) => sound.cue(cue, pan),
      shoot: (shot) => stage.setShot(shot),
      show(game) {
        stage.show(game);
        sound.show(game);
      },
      events(events) {
        stage.onEvents(events);
        sound.onEvents(events);
      },
    });
    this.update();
    this.loop = new Loop(this.cabinet, (now, fraction) => {
      link.pollPads();
      this.draw(now, fraction);
    });
  }

  draw(now: number, fraction: number): void {
    const { cabinet, stage } = this;
    if (cabinet.changed) this.update();
    if (cabinet.phase.still) return;
    stage.draw(now, fraction);
    placeAnchors(stage);
  }

  private update(): void {
    const { cabinet } = this;
    const { phase, purse } = cabinet;
    cabinet.changed = false;
    this.applySettings();
    if (phase.mood !== this.mood) this.sound.setMood((this.mood = phase.mood));
    render(<Screens cabinet={cabinet} />, this.root);
    const { dataset } = document.body;
    if (dataset.screen !== phase.screen) dataset.screen = phase.screen;
    if (dataset.credits !== String(purse.credits)) dataset.credits = String(purse.credits);
  }

  private applySettings(): void {
    const { stage, sound } = this;
    const { content, settings } = this.cabinet;
    const palette = paletteOf(content, settings);
    if (palette !== this.palette) {
      applyPalette(palette);
      if (this.palette) stage.setPalette(palette);
      this.palette = palette;
    }
    if (settings === this.settings) return;
    if (this.settings && settings.quality !== this.settings.quality) stage.setQuality(settings.quality);
    this.settings = settings;
    stage.setOverscan(settings.overscan);
    sound.setLevels(settings.masterVolume, settings.attractVolume);
    document.documentElement.style.setProperty('--overscan', String(settings.overscan));
  }
}
