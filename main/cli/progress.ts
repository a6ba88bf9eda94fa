import { SingleBar } from 'cli-progress';

/** Draws on standard error, and only when that is a terminal. */
export function startProgress(label: string, total: number): SingleBar {
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}, {eta_formatted} left`,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}
