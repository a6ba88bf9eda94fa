import { promote as copyIntoAttract, type Promotion } from '../recordings/promote';

export async function promote(
  file: string,
  options: Promotion & { data: string; json?: boolean },
): Promise<void> {
  const copy = await copyIntoAttract(file, options.data, options);
  console.log(
    options.json ? JSON.stringify({ file, copy }) : `Attract now shows it. To undo, delete ${copy}`,
  );
}
