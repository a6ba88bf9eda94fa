import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BOOKS_FORMAT } from '../money/books';
import { promote as copyIntoAttract, type Promotion } from '../recordings/promote';

export async function promote(
  file: string,
  options: Promotion & { data: string; json?: boolean },
): Promise<void> {
  const copy = await copyIntoAttract(file, options.data, options);
  if (!existsSync(join(options.data, BOOKS_FORMAT.file)))
    console.error(
      `phalanx: no cabinet has used ${options.data} yet. If yours keeps its data elsewhere, pass --data DIR.`,
    );
  console.log(
    options.json ? JSON.stringify({ file, copy }) : `Attract now shows it. To undo, delete ${copy}`,
  );
}
