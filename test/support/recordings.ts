import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bitOf, CONTROLS, edge, type Seat } from '../../shared/bus/input';
import type { Source } from '../../shared/bus/source';
import { battleSetup } from '../../shared/content/content';
import { below, seeded } from '../../shared/game/random';
import { record } from '../../shared/recording/record';
import type { Header, Recording } from '../../shared/recording/recording';
import { content } from './content';

/** Random presses and releases, about `perSecond` of them: busier than a person, and harder to compress. */
export function fidget(seed: number, seat: Seat, perSecond = 10): Source {
  const random = seeded(seed, seat);
  return {
    poll(game, inputs) {
      if (below(random, 60) >= perSecond) return;
      const control = CONTROLS[below(random, CONTROLS.length)];
      inputs.push(edge(seat, control, (game.held(seat) & bitOf(control)) === 0));
    },
  };
}

export function peopleHeader(seed: number): Header {
  return {
    players: [{ kind: 'person' }, { kind: 'person' }],
    setup: battleSetup(content, content.arenas[0], seed),
  };
}

export function fidgetMatch(seed: number, lastTick?: number): Recording {
  return record(peopleHeader(seed), [fidget(seed, 0), fidget(seed, 1)], lastTick);
}

/** Call at the top of a test file. The function returned makes folders that are gone after its tests. */
export function scratchFolders(): () => string {
  const root = mkdtempSync(join(tmpdir(), 'phalanx-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, 'data-'));
}
