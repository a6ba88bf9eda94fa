import type { SingleBar } from 'cli-progress';
import { checkAll, checkPath, type OnProof } from '../content/check';
import { DEFAULT_DATA } from './play-options';
import { startProgress } from './progress';

export async function check(
  path: string | undefined,
  options: { data?: string; json?: boolean },
): Promise<void> {
  let bar: SingleBar | undefined;
  const onProof: OnProof = (done, total) => {
    bar ??= startProgress('Solving', total);
    bar.setTotal(total);
    bar.update(done);
  };
  const verdict =
    path === undefined
      ? checkAll(options.data ?? DEFAULT_DATA, onProof)
      : checkPath(path, onProof, options.data);
  const { files, problems } = await verdict.finally(() => bar?.stop());
  const ok = problems.length === 0;
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
  if (options.json) console.log(JSON.stringify({ ok, files, problems }));
  else if (ok) console.log(`${count(files, 'file')} checked, no problems.`);
  else console.error(`${problems.join('\n')}\n${count(problems.length, 'problem')}.`);
  if (!ok) process.exitCode = 1;
}
