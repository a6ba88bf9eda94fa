import type { Cue } from '../../shared/cabinet/cue';
import type { Mood } from '../../shared/cabinet/flow/phase';
import type { AnyGame, GameEvent } from '../../shared/modes/games';
import { Mixer } from './mixer';
import type { ModeSounds } from './mode-sounds';
import { soundsOf } from './modes';
import { THEME } from './pieces';
import { Playlist } from './playlist';

/** 6 dB down. */
const ATTRACT = 0.5;
/** These answer someone at the cabinet, so neither attract's level nor silence holds them back. */
const ANSWERS: ReadonlySet<Cue> = new Set(['coin', 'start', 'refuse', 'speaker-test']);
/** How long the music makes way for a cue, in milliseconds. */
const DUCKS: Readonly<Partial<Record<Cue, number>>> = {
  coin: 600,
  start: 600,
  join: 600,
  challenge: 1400,
  win: 2000,
  lose: 1900,
  draw: 1300,
  'game-over': 1900,
  'high-score': 1300,
};
/** A game that has not ticked for this long is paused, or is no longer on screen. */
const STALL_MS = 700;
/** The theme waits this long after a game, to leave room for its result. */
const INTERVAL_MS = 2200;

/** Halving a setting takes off about 10 dB, which sounds half as loud. */
function gainOf(setting: number): number {
  return (setting / 100) ** (5 / 3);
}

/** All that the page asks of sound. */
export class Sound {
  private readonly mixer = new Mixer();
  private readonly playlist = new Playlist(this.mixer);
  private mood: Mood = 'silent';
  private attractGain = 1;
  private game: AnyGame | null = null;
  private sounds: ModeSounds | null = null;
  /** Runs while the shown game is ticking. */
  private watch: ReturnType<typeof setInterval> | null = null;
  private ticked = false;

  constructor() {
    this.mixer.prepare('interface');
  }

  /** How many sounds are playing. */
  get voices(): number {
    return this.mixer.sounding;
  }

  /** Each from 0 to 100. */
  setLevels(master: number, attract: number): void {
    this.mixer.setMaster(gainOf(master));
    this.attractGain = gainOf(attract);
    this.arrange(0);
  }

  /**
   * The shown game is heard in `game` and `attract`, and the theme in `menu` and `title`. Of each pair the second
   * is at attract's level. `silent` plays nothing but cues.
   */
  setMood(mood: Mood): void {
    if (mood === this.mood) return;
    const fromGame = this.mood === 'game';
    this.mood = mood;
    this.mixer.allowRest(mood === 'silent');
    if (mood !== 'game') this.stopGame();
    if (mood === 'silent') this.mixer.hush('battle');
    this.arrange(fromGame ? INTERVAL_MS : 0);
  }

  cue(cue: Cue, pan = 0): void {
    if (ANSWERS.has(cue) || this.mood === 'silent') this.mixer.insist(cue, pan);
    else this.mixer.play(cue, pan);
    const ms = DUCKS[cue];
    if (ms) this.mixer.duck(ms);
  }

  /** Call for each new game, and again after a seek. */
  show(game: AnyGame): void {
    this.stopGame();
    this.game = game;
    this.sounds = soundsOf(game, this.mixer);
    this.arrange(STALL_MS);
  }

  /** Call after every tick of the shown game. */
  onEvents(events: readonly GameEvent[]): void {
    if (!this.sounds || (this.mood !== 'game' && this.mood !== 'attract')) return;
    this.ticked = true;
    if (this.watch === null) {
      this.watch = setInterval(() => this.checkTicking(), STALL_MS);
      this.arrange(0);
    }
    // A paced sound may fall due on a tick that has no events.
    this.sounds.onEvents(events);
  }

  private checkTicking(): void {
    if (!this.ticked && this.game) this.show(this.game);
    this.ticked = false;
  }

  private stopGame(): void {
    if (this.watch === null) return;
    clearInterval(this.watch);
    this.watch = null;
    if (!this.sounds?.piece) this.mixer.hush('music');
  }

  /** Sets the level and the background music for the mood and the game. */
  private arrange(themeDelayMs: number): void {
    const { mood, sounds, playlist } = this;
    const scale = mood === 'attract' || mood === 'title' ? ATTRACT * this.attractGain : 1;
    this.mixer.setScale(scale);
    if (mood === 'silent' || scale === 0) return playlist.play(null);
    for (const bank of sounds?.banks ?? []) this.mixer.prepare(bank);
    if (mood === 'game' || this.watch !== null) playlist.play(sounds?.piece ?? null);
    else playlist.play(THEME, themeDelayMs);
  }
}
