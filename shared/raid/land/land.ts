import type { Dir } from '../../board/direction';

/** A `soldier` marches to the war, and another takes his place when he falls. */
export const ROLES = ['sentry', 'patrol', 'soldier'] as const;
export type Role = (typeof ROLES)[number];

/** Someone as a stage begins. */
export interface Post {
  readonly unit: string;
  readonly side: number;
  readonly cell: number;
  readonly facing: Dir;
  readonly role: Role;
  /** The cells that he visits in turn. A sentry has only his own. */
  readonly beat: readonly number[];
}

/** A ballista or a catapult. */
export interface Emplacement {
  readonly cell: number;
  readonly side: number;
  /** The middle of the ground that a catapult covers. A ballista shoots south. */
  readonly mark: number;
}

export type Deed = 'barricade' | 'ballista' | 'mercenary';

/** A stage as it is laid out from the seed. Play never changes it. */
export interface Land {
  readonly width: number;
  readonly height: number;
  readonly features: Uint8Array;
  readonly start: number;
  /** The only way to the exit, which is the next cell north. */
  readonly gate: number;
  readonly exit: number;
  readonly deed: Deed;
  readonly posts: readonly Post[];
  readonly engines: readonly Emplacement[];
}
