import { createHash } from 'node:crypto';
import { rename } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import { Refusal } from '../../shared/game/refusal';
import { encode } from '../../shared/recording/encode';
import { type Billing, MAX_CAPTION } from '../../shared/recording/recording';
import type { Story } from '../../shared/recording/story';
import { ENDING, loadRecording, recordingsIn, saveRecording } from './files';
import { verifiedStory } from './replay';

/** Each waits its turn, so with more than this a new one's second showing would be hours away. */
const MAX_PROMOTED = 100;

const MAX_STEM = 60;

export interface Promotion {
  readonly caption?: string;
  /** In seconds from the start of the recording. */
  readonly from?: number;
  readonly to?: number;
}

export function attractFolder(data: string): string {
  return join(data, 'attract');
}

/** The name of the file that a promoted copy was made from, without its ending. */
export function stemOfPromoted(name: string): string {
  return name.replace(/(\.[0-9a-f]{8})?\.phx$/, '');
}

function rangeOf(file: string, { firstTick, lastTick }: Story, { from, to }: Promotion): Billing['range'] {
  if (from === undefined && to === undefined) return undefined;
  const tickAt = (seconds: number): number => firstTick + Math.round(seconds * TICKS_PER_SECOND);
  const first = tickAt(from ?? 0);
  const last = to === undefined ? lastTick : Math.min(lastTick, tickAt(to));
  if (first >= lastTick) {
    const seconds = ((lastTick - firstTick) / TICKS_PER_SECOND).toFixed(1);
    throw new Refusal(`${file}: it lasts ${seconds} s, so nothing can be shown from ${from} s`);
  }
  if (last - first < TICKS_PER_SECOND) throw new Refusal(`${file}: the range must be at least a second long`);
  return [first, last];
}

/** Verifies a recording and copies it into attract, in place of any earlier copy. Returns the copy's path. */
export async function promote(file: string, data: string, promotion: Promotion = {}): Promise<string> {
  const { header, entries, billing: before } = await loadRecording(file);
  const caption = promotion.caption?.replace(/\s+/g, ' ').trim() ?? before?.caption;
  if (caption && caption.length > MAX_CAPTION)
    throw new Refusal(
      `The caption has ${caption.length} characters; the screen has room for ${MAX_CAPTION}.`,
    );
  const story = await verifiedStory(file, { header, entries });
  if (story.lastTick - story.firstTick < TICKS_PER_SECOND)
    throw new Refusal(`${file}: it holds less than a second of play`);
  const range = rangeOf(file, story, promotion) ?? before?.range;
  const billing: Billing = { kind: 'match', ...before, caption: caption || undefined, range };

  // Two playtests may both be called match.phx, so the name also says which recording it is.
  const ending = `.${createHash('sha1').update(encode({ header, entries })).digest('hex').slice(0, 8)}${ENDING}`;
  const name =
    stemOfPromoted(parse(file).name + ENDING)
      .replace(/^\.+/, '')
      .slice(0, MAX_STEM) || 'match';
  const folder = attractFolder(data);
  const present = await recordingsIn(folder);
  const earlier = present.filter((other) => other.endsWith(ending));
  if (present.length - earlier.length >= MAX_PROMOTED)
    throw new Refusal(`${folder} already holds ${MAX_PROMOTED} recordings, the most that attract shows.`);
  const copy = join(folder, name + ending);
  // Renamed and not deleted, since two names may be one file: a disk may ignore case, or respell a letter.
  for (const other of earlier) await rename(join(folder, other), copy);
  await saveRecording(copy, { header, billing, entries });
  return copy;
}
