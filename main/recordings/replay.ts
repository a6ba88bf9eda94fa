import { setImmediate as breathe } from 'node:timers/promises';
import { Refusal } from '../../shared/game/refusal';
import { Playback } from '../../shared/recording/playback';
import type { Recording } from '../../shared/recording/recording';
import { Chronicler, type Story } from '../../shared/recording/story';

/** The longest that a replay keeps main from its coins and keys. */
const SLICE_MS = 2;

export function differsMessage(file: string, tick: number): string {
  return `${file}: the replay differs from the recording at tick ${tick}`;
}

/** A file can fit the schemas and still describe a game that cannot be. */
export function unplayable(file: string, error: unknown): Refusal {
  return new Refusal(`${file}: it is damaged and cannot be played (${(error as Error).message})`);
}

/** Replays a recording in slices. */
export async function replayedStory(file: string, recording: Recording): Promise<Story> {
  try {
    const playback = new Playback(recording);
    const chronicler = new Chronicler();
    while (!playback.done) {
      await breathe();
      const until = performance.now() + SLICE_MS;
      do chronicler.saw(playback.game, playback.step());
      while (!playback.done && (playback.game.tick % 16 !== 0 || performance.now() < until));
    }
    return chronicler.story(playback);
  } catch (error) {
    throw unplayable(file, error);
  }
}

/** Throws a Refusal if the recording does not match its hashes. */
export async function verifiedStory(file: string, recording: Recording): Promise<Story> {
  const story = await replayedStory(file, recording);
  if (story.differsAt !== null) throw new Refusal(differsMessage(file, story.differsAt));
  return story;
}
