import { join } from 'node:path';
import { sizeOf } from '../../main/core/browser-folder';
import { quantile, sum } from '../../main/report/figures';
import { openFiles, processTree, dataMegabytes } from '../e2e/support/processes';
import type { Site } from './site';

/** `slack` is the rise that is put down to noise. */
export const GAUGES = {
  heap: { name: "Page's objects, KB", slack: 150 },
  wholeHeap: { name: "Page's heap with compiled code, KB", slack: 1500 },
  buffers: { name: "Page's typed arrays, KB", slack: 2000 },
  nativeHeap: { name: "Page's DOM and audio heap, KB", slack: 1000 },
  gpuObjects: { name: 'GPU objects', slack: 25 },
  nodes: { name: 'DOM nodes', slack: 100 },
  listeners: { name: 'Listeners', slack: 10 },
  voices: { name: 'Most voices at once', slack: 12 },
  audioNodes: { name: 'Audio nodes', slack: 60 },
  mainHeap: { name: "Main's heap less compiled code, KB", slack: 300 },
  mainFiles: { name: "Main's file handles", slack: 1 },
  browserFiles: { name: "The browser's file handles", slack: 20 },
  mainMemory: { name: "Main's memory, MB", slack: 15 },
  browserMemory: { name: "The browser's memory, MB", slack: 30 },
  disk: { name: 'Data folder, KB', slack: 100 },
  browserDisk: { name: "The browser's folder, KB", slack: 2000 },
} as const;

export type Gauge = keyof typeof GAUGES;
export type Reading = Record<Gauge, number>;

/** The engine goes on compiling for days, and that would drown a slow leak. */
function objectBytes(text: string): number {
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const size = fields.indexOf('self_size');
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[nodes[at]] !== 'code' && types[nodes[at]] !== 'native') bytes += nodes[at + size];
  return bytes;
}

/** Garbage is collected first, in the page and in main. */
export async function readGauges(site: Site): Promise<Reading> {
  const { page } = site;
  const objects = objectBytes(await page.heapSnapshot());
  const { metrics } = await page.send('Performance.getMetrics');
  const metric = (wanted: string): number => metrics.find(({ name }: any) => name === wanted).value;
  const heap = await page.send('Runtime.getHeapUsage');
  const main = await site.askMain('read');
  const browser = processTree(main.pid).slice(1);
  const kilobytes = (...names: string[]) => sum(names.map((name) => sizeOf(join(site.data, name)))) / 1024;
  return {
    ...(await site.life('gauges')),
    heap: objects / 1024,
    wholeHeap: heap.usedSize / 1024,
    buffers: heap.backingStorageSize / 1024,
    nativeHeap: heap.embedderHeapUsedSize / 1024,
    nodes: metric('Nodes'),
    listeners: metric('JSEventListeners'),
    audioNodes: metric('AudioHandlers'),
    mainHeap: main.heap / 1024,
    mainFiles: openFiles(main.pid),
    browserFiles: sum(browser.map(openFiles)),
    mainMemory: dataMegabytes(main.pid),
    browserMemory: sum(browser.map(dataMegabytes)),
    disk: kilobytes('.') - kilobytes('browser'),
    browserDisk: kilobytes('browser'),
  };
}

export interface Level {
  readonly before: number;
  readonly after: number;
  readonly level: boolean;
}

/** The first third is for caches to fill and code to be compiled. The medians of the other two are compared. */
export function levelOf(values: readonly number[], slack: number): Level {
  const third = Math.floor(values.length / 3);
  const before = quantile(values.slice(-2 * third, -third), 0.5);
  const after = quantile(values.slice(-third), 0.5);
  return { before, after, level: after - before <= slack };
}
