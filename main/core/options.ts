import type { Quality } from '../../shared/cabinet/settings';
import type { Mode } from '../../shared/game/game';

export const PROFILES = ['desk', 'mame', 'ipac', 'xarcade', 'winnitron'] as const;
export type ProfileName = (typeof PROFILES)[number];

/** The options of `phalanx play`, with their defaults filled in and their paths absolute. */
export interface PlayOptions {
  readonly kiosk: boolean;
  readonly data: string;
  readonly controls: ProfileName;
  /** For this run only, whatever the settings say. A launcher's cabinet is always free. */
  readonly freePlay: boolean;
  /** For this run only. Null leaves it to the settings. */
  readonly quality: Quality | null;
  readonly mode: Mode | null;
  readonly seed: number | null;
  /** A recording to open in the viewer. */
  readonly replay: string | null;
  /** Linux event devices to read coins from. Null finds the keyboards of a kiosk. */
  readonly eventDevices: readonly string[] | null;
  /** Reload the page whenever it is rebuilt. */
  readonly watch: boolean;
}

export const WINDOW_SIZE = { width: 1280, height: 720 };
