import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Refusal } from '../../shared/game/refusal';
import { ENDING } from '../recordings/files';
import { counted } from '../report/figures';
import { reportPage } from '../report/page';
import { type Tally, tallyFile } from '../report/tally';
import { writeOrRefuse } from '../storage/write';
import { startProgress } from './progress';
import { recordingFiles } from './recording-files';

/** Not a folder or a device, nor the first recording of `report -o *.phx`, which the page would replace. */
function canBePage(out: string): boolean {
  if ([ENDING, '/', sep].some((ending) => out.toLowerCase().endsWith(ending))) return false;
  return statSync(out, { throwIfNoEntry: false })?.isFile() ?? true;
}

export async function report(
  paths: readonly string[],
  { out, json }: { out: string; json?: boolean },
): Promise<void> {
  if (!canBePage(out)) throw new Refusal(`${out}: the report is a page, so name it NAME.html`);
  // A file that is named by itself and by its folder was still played only once.
  const files = [...new Map((await recordingFiles(paths)).map((file) => [resolve(file), file])).values()];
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
  await writeOrRefuse(out, reportPage(tallies, unreadable));
  if (json) console.log(JSON.stringify({ out, recordings: tallies.length, unreadable }));
  else console.log(`Wrote ${out} from ${counted(tallies.length, 'recording')}.`);
}
