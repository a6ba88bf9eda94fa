import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../../shared/game/refusal';
import { ENDING } from '../recordings/files';
import { counted } from '../report/figures';
import { reportPage } from '../report/page';
import { type Tally, tallyFile } from '../report/tally';
import { startProgress } from './progress';
import { recordingFiles } from './recording-files';

export async function report(
  paths: readonly string[],
  { out, json }: { out: string; json?: boolean },
): Promise<void> {
  // `report -o *.phx` would otherwise write the page over the first recording.
  if (out.toLowerCase().endsWith(ENDING))
    throw new Refusal(`${out}: the report is a page, so name it NAME.html`);
  const files = await recordingFiles(paths);
  await mkdir(dirname(out), { recursive: true });
  const tallies: Tally[] = [];
  const unreadable: string[] = [];
  const bar = startProgress('Replaying', files.length);
  for (const file of files) {
    try {
      tallies.push(tallyFile(file));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unreadable.push(error.message);
    }
    bar.increment();
  }
  bar.stop();
  for (const problem of unreadable) console.error(`Skipped ${problem}`);
  if (tallies.length === 0) throw new Refusal('No recording could be read, so no report was written.');
  await writeFileAtomic(out, reportPage(tallies, unreadable));
  if (json) console.log(JSON.stringify({ out, recordings: tallies.length, unreadable }));
  else console.log(`Wrote ${out} from ${counted(tallies.length, 'recording')}.`);
}
