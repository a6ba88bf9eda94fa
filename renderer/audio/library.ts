import { Howl, type SoundSpriteDefinitions } from 'howler';
import { type Bank, type BankName, BANKS, type Group, type SoundName } from './banks';

interface Take {
  /** Its name among howler's sprites. */
  readonly sprite: string;
  readonly startMs: number;
  readonly lengthMs: number;
}

export interface Clip {
  readonly bank: BankName;
  readonly group: Group;
  readonly takes: readonly Take[];
  lastTake: number;
  playedAt: number;
}

/** More than any group may play at once, so that howler reuses every voice that it has made. */
const POOL = 16;

/** Every sound by name, and the files that hold them. */
export class Library {
  private readonly clips = new Map<string, Clip>();
  private readonly howls = new Map<BankName, Howl>();

  constructor(private readonly onLoad: () => void) {
    for (const [bank, { group, spans }] of Object.entries(BANKS) as [BankName, Bank][])
      for (const [name, places] of Object.entries(spans)) {
        const takes = places.map(([startMs, lengthMs], take) => ({
          sprite: `${name}/${take}`,
          startMs,
          lengthMs,
        }));
        this.clips.set(name, { bank, group, takes, lastTake: 0, playedAt: -Infinity });
      }
  }

  clip(name: SoundName): Clip {
    return this.clips.get(name) as Clip;
  }

  /** The bank if it is ready, else null; asking starts the load. Howler would queue plays on it for ever. */
  loaded(bank: BankName): Howl | null {
    const howl = this.howls.get(bank) ?? this.load(bank);
    return howl.state() === 'loaded' ? howl : null;
  }

  private load(bank: BankName): Howl {
    const sprite: SoundSpriteDefinitions = {};
    for (const clip of this.clips.values())
      if (clip.bank === bank)
        for (const take of clip.takes) sprite[take.sprite] = [take.startMs, take.lengthMs];
    const options = {
      src: [BANKS[bank].file],
      format: ['ogg'],
      sprite,
      pool: POOL,
      onload: this.onLoad,
      onloaderror: (_: number, cause: unknown) => console.error(`The ${bank} sounds did not load: ${cause}`),
    };
    const howl = new Howl(options);
    this.howls.set(bank, howl);
    return howl;
  }
}
