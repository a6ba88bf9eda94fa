import { getHeapStatistics } from 'node:v8';

/** The processor time that `work` takes, which other processes disturb less than they do the clock. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function percentile(values: ArrayLike<number>, percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))];
}

const BATCH_MILLISECONDS = 15;
const ROUNDS = 9;

function repeated(work: () => void, calls: number): number {
  return cpuMilliseconds(() => {
    for (let call = 0; call < calls; call++) work();
  });
}

/** Nanoseconds a call for each job: the median of rounds in which they take turns, so that noise hits all alike. */
export function race(...jobs: (() => void)[]): number[] {
  const calls = jobs.map((job) => {
    let count = 1;
    while (repeated(job, count) < BATCH_MILLISECONDS) count *= 2;
    return count;
  });
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    jobs.forEach((job, index) => times[index].push((repeated(job, calls[index]) * 1e6) / calls[index]));
  return times.map((rounds) => percentile(rounds, 50));
}

/** Bytes of garbage a call, once warm. Keep `calls` low enough that a batch makes under a megabyte. */
export function garbage(work: () => void, calls: number): number {
  const batch = (count: number): number => {
    gc!();
    const before = getHeapStatistics().used_heap_size;
    for (let call = 0; call < count; call++) work();
    return getHeapStatistics().used_heap_size - before;
  };
  const rounds = Array.from({ length: ROUNDS }, () => (batch(calls) - batch(0)) / calls);
  return Math.max(0, percentile(rounds, 50));
}
