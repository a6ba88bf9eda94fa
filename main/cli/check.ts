import type { SingleBar } from 'cli-progress';
import { checkContent } from '../content/check';
import { startProgress } from './progress';

export async function check(path: string | undefined, options: { json?: boolean }): Promise<void> {
  let bar: SingleBar | undefined;
  const { files, problems } = await checkContent(path, (done, total) => {
    bar ??= startProgress('Solving', total);
    bar.update(done);
  }).finally(() => bar?.stop());
  const ok = problems.length === 0;
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
  if (options.json) console.log(JSON.stringify({ ok, files, problems }));
  else if (ok) console.log(`${count(files, 'file')} checked, no problems.`);
  else console.error(`${problems.join('\n')}\n${count(problems.length, 'problem')}.`);
  if (!ok) process.exitCode = 1;
}
