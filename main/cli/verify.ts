import { type Verdict, verifyFile } from '../recordings/verify';
import { print } from './print';
import { startProgress } from './progress';
import { recordingFiles } from './recording-files';

function lineOf({ file, ticks, complete, error }: Verdict): string {
  return error ? `FAILED ${error}\n` : `ok     ${file}: ${ticks} ticks${complete ? '' : ', cut short'}\n`;
}

export async function verify(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const files = await recordingFiles(paths);
  // Rows that scroll past on the terminal are progress enough.
  const bar = process.stdout.isTTY ? null : startProgress('Verifying', files.length);
  let failed = 0;
  for (const [index, file] of files.entries()) {
    const verdict = verifyFile(file);
    if (!verdict.ok) failed++;
    // Now, since a closed pipe ends the command before its last file.
    if (failed > 0) process.exitCode = 1;
    await print(json ? `${index === 0 ? '[' : ','}\n${JSON.stringify(verdict)}` : lineOf(verdict));
    bar?.increment();
  }
  bar?.stop();
  if (json) await print('\n]\n');
  else if (files.length > 1) await print(`${files.length - failed} ok, ${failed} failed\n`);
}
