import { Howler } from 'howler';
import type { BankName, Group, SoundName } from './banks';
import { type Clip, Library } from './library';
import { Output } from './output';
import { Voice } from './voice';

const GROUPS: Readonly<Record<Group, { readonly level: number; readonly voices: number }>> = {
  music: { level: 0.7, voices: 8 },
  battle: { level: 0.5, voices: 12 },
  interface: { level: 0.7, voices: 4 },
};

/** The same sound twice within this time would only be louder. It also thins out a fast replay. */
const REPEAT_MS = 45;
/** How far a battle sound's pitch wanders, unless it is given one. */
const WOBBLE = 0.05;
const DUCKED = 0.45;
const DUCK_MS = 60;
const RECOVER_MS = 450;
const RELEASE_MS = 200;
/** After this long, a sound that had to wait would no longer be taken for the answer to anything. */
const PATIENCE_MS = 3000;

/** Decides what is heard and how loudly. */
export class Mixer {
  private readonly output = new Output(() => this.playWaiting());
  private readonly library = new Library(() => this.playWaiting());
  private readonly voices: Readonly<Record<Group, readonly Voice[]>> = {
    music: voicesFor('music'),
    battle: voicesFor('battle'),
    interface: voicesFor('interface'),
  };
  private scale = 1;
  private duckTimer: ReturnType<typeof setTimeout> | null = null;
  private duckedUntil = 0;
  private waiting: { name: SoundName; pan: number; until: number } | null = null;

  /** How many sounds are playing. */
  get sounding(): number {
    const now = performance.now();
    return Object.values(this.voices)
      .flat()
      .filter((voice) => voice.until > now).length;
  }

  setMaster(volume: number): void {
    Howler.volume(volume);
  }

  /** Scales all but what `insist` plays. At 0 nothing else is played or loaded. */
  setScale(scale: number): void {
    this.scale = scale;
    this.relevel('music', RELEASE_MS);
    this.relevel('battle', RELEASE_MS);
  }

  /** While only `insist` will be called, the output may rest between sounds. */
  allowRest(mayRest: boolean): void {
    this.output.allowRest(mayRest);
  }

  prepare(bank: BankName): void {
    this.library.loaded(bank);
  }

  /**
   * Plays a sound now or not at all. `pan` runs from -1, left, to 1. `rate` sets its pitch and speed, and
   * `skipMs` starts it part of the way through. Returns whether it played.
   */
  play(name: SoundName, pan = 0, gain = 1, rate?: number, skipMs = 0): boolean {
    if (this.scale === 0) return false;
    const clip = this.library.clip(name);
    const pitch = rate ?? (clip.group === 'battle' ? 1 + (Math.random() * 2 - 1) * WOBBLE : 1);
    return this.start(clip, pan, gain, this.levelOf(clip.group), pitch, skipMs);
  }

  /** Plays at full level whatever the scale, and waits if the sound is still loading or the output is asleep. */
  insist(name: SoundName, pan: number): void {
    this.output.wake();
    this.waiting = { name, pan, until: performance.now() + PATIENCE_MS };
    this.playWaiting();
  }

  /** Holds the music down for a time. */
  duck(ms: number): void {
    const until = performance.now() + ms;
    if (until <= this.duckedUntil) return;
    this.duckedUntil = until;
    if (this.duckTimer !== null) clearTimeout(this.duckTimer);
    this.duckTimer = setTimeout(() => {
      this.duckTimer = null;
      this.relevel('music', RECOVER_MS);
    }, ms);
    this.relevel('music', DUCK_MS);
  }

  hush(group: Group): void {
    for (const voice of this.voices[group]) voice.release(RELEASE_MS);
  }

  private playWaiting(): void {
    if (!this.waiting) return;
    const { name, pan, until } = this.waiting;
    const clip = this.library.clip(name);
    if (!this.library.loaded(clip.bank) || !this.output.isAwake()) return;
    this.waiting = null;
    if (performance.now() < until) this.start(clip, pan, 1, GROUPS[clip.group].level, 1, 0);
  }

  private levelOf(group: Group): number {
    return GROUPS[group].level * this.scale * (group === 'music' && this.duckTimer !== null ? DUCKED : 1);
  }

  private relevel(group: Group, ms: number): void {
    for (const voice of this.voices[group]) voice.glide(voice.gain * this.levelOf(group), ms);
  }

  private start(clip: Clip, pan: number, gain: number, level: number, rate: number, skipMs: number): boolean {
    const now = performance.now();
    const howl = this.library.loaded(clip.bank);
    // What is started while the output sleeps would all burst out together when it woke.
    if (!howl || !this.output.isAwake() || now - clip.playedAt < REPEAT_MS) return false;
    const { takes } = clip;
    clip.lastTake = (clip.lastTake + 1 + Math.floor(Math.random() * (takes.length - 1))) % takes.length;
    const take = takes[clip.lastTake];
    if (skipMs >= take.lengthMs) return false;
    clip.playedAt = now;

    // A free voice if there is one, or else the one with least left to play.
    const voices = this.voices[clip.group];
    let voice = voices[0];
    for (let i = 1; i < voices.length; i++) if (voices[i].until < voice.until) voice = voices[i];
    // Coming in half way through a note would click, so that fades in.
    voice.start(howl, take.sprite, skipMs > 0 ? 0 : gain * level, pan, rate);
    voice.until = now + (take.lengthMs - skipMs) / rate;
    voice.gain = gain;
    if (skipMs > 0) {
      voice.seek(take.startMs + skipMs);
      voice.glide(gain * level, DUCK_MS);
    }
    return true;
  }
}

function voicesFor(group: Group): Voice[] {
  return Array.from({ length: GROUPS[group].voices }, () => new Voice());
}
