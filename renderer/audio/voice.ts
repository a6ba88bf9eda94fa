import { type Howl, Howler } from 'howler';

/** Howler's public calls can set a sound up only after it has started, which doubles the cost of playing one. */
interface Inside {
  /** What its next sound starts with. */
  _volume: number;
  _rate: number;
  _soundById(id: number): { readonly _node: GainNode };
}

/** One of a group's fixed places for a sound. Howler's `pool` caps nothing, so these do. */
export class Voice {
  /** When its sound is over, by `performance.now()`. */
  until = 0;
  /** The sound's own volume, before its group's level. */
  gain = 0;
  /** Howler's own panning makes a node for each sound, and starts the sound a second time to fit it. */
  private readonly panner = Howler.ctx.createStereoPanner();
  private howl: Howl | null = null;
  private id = 0;
  private volume = 0;
  private leaving = false;

  constructor() {
    this.panner.connect(Howler.masterGain);
  }

  /** Cuts off whatever it was playing. Howler ignores an id whose sound has ended. */
  start(howl: Howl, sprite: string, volume: number, pan: number, rate: number): void {
    this.howl?.stop(this.id);
    this.howl = howl;
    this.leaving = false;
    const inside = howl as unknown as Inside;
    inside._volume = this.volume = Math.min(1, volume);
    inside._rate = rate;
    this.id = howl.play(sprite);
    const node = inside._soundById(this.id)._node;
    this.panner.pan.value = pan;
    node.disconnect();
    node.connect(pan === 0 ? Howler.masterGain : this.panner);
  }

  /** Jumps to this moment of the bank's file. */
  seek(ms: number): void {
    this.howl?.seek(ms / 1000, this.id);
  }

  glide(volume: number, ms: number): void {
    const to = Math.min(1, volume);
    // Howler never finishes a fade between equal volumes, and its timer runs on.
    if (this.leaving || to === this.volume || this.until <= performance.now()) return;
    this.howl?.fade(this.howl.volume(this.id) as number, to, ms, this.id);
    this.volume = to;
  }

  /** Fades out and stops. */
  release(ms: number): void {
    const now = performance.now();
    if (this.leaving || this.until <= now) return;
    const { howl, id } = this;
    this.glide(0, ms);
    this.leaving = true;
    this.until = Math.min(this.until, now + ms);
    setTimeout(() => howl?.stop(id), ms);
  }
}
