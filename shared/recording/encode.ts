import { type Entry, type Recording, RECORDING_VERSION } from './recording';
import { isPackable, pack, type Packable } from './runs';

export const FORMAT = 'phalanx-recording';

/** A cut loses the line that it falls in, so even a finished file keeps its lines short. */
const ENTRIES_PER_LINE = 200;

export function headerLine({ header, billing }: Omit<Recording, 'entries'>): string {
  return `${JSON.stringify({ format: FORMAT, version: RECORDING_VERSION, billing, header })}\n`;
}

export function entryLines(entries: readonly Entry[]): string {
  let text = '';
  let run: Packable[] = [];
  const closeRun = (): void => {
    if (run.length > 0) text += `${JSON.stringify(pack(run))}\n`;
    run = [];
  };
  for (const entry of entries) {
    if (!isPackable(entry)) {
      closeRun();
      text += `${JSON.stringify(entry)}\n`;
    } else if (run.push(entry) === ENTRIES_PER_LINE) closeRun();
  }
  closeRun();
  return text;
}

export function encode(recording: Recording): string {
  return headerLine(recording) + entryLines(recording.entries);
}
