import { Playback } from '../../shared/recording/playback';
import { firstTickOf, isComplete, type Recording } from '../../shared/recording/recording';
import { loadRecordingSync } from './files';
import { differsMessage, unplayable } from './replay';

export interface Verdict {
  readonly file: string;
  readonly ok: boolean;
  readonly complete: boolean;
  /** How many were replayed. */
  readonly ticks: number;
  /** Of the game after the last of them. */
  readonly hash?: number;
  readonly differsAt?: number;
  /** Names the file. */
  readonly error?: string;
}

export function verifyFile(file: string): Verdict {
  const unreadable = ({ message }: Error): Verdict => ({
    file,
    ok: false,
    complete: false,
    ticks: 0,
    error: message,
  });
  let recording: Recording;
  try {
    recording = loadRecordingSync(file);
  } catch (error) {
    return unreadable(error as Error);
  }
  try {
    const { game, player } = new Playback(recording).runTo(Infinity);
    const { differsAt } = player;
    const ticks = game.tick - firstTickOf(recording);
    const verdict = { file, ok: true, complete: isComplete(recording), ticks, hash: game.hash() };
    return differsAt === null
      ? verdict
      : { ...verdict, ok: false, differsAt, error: differsMessage(file, differsAt) };
  } catch (error) {
    return unreadable(unplayable(file, error));
  }
}
