// `npm run soak`. See docs/soak.md.
import { Command, InvalidArgumentError, Option } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { seedNumber } from '../../main/cli/numbers';
import { figure } from '../../main/report/figures';
import { printRows, type Row } from '../bench/rows';
import { launchChromium } from '../e2e/support/cabinet';
import { obtainPrograms } from '../e2e/support/programs';
import { checkLevels, checkRecords, describe } from './checks';
import { curvesPage } from './curves';
import { type Plan, Soak } from './soak';

/** Main's own crash comes last each time, so that it cannot hide what the page's crashes cost it. */
const CRASHES: Plan['crashes'] = [
  ['page', 'webgl', 'main'],
  ['hang', 'browser', 'page', 'webgl', 'main'],
];

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

async function photograph(page: string, path: string): Promise<void> {
  const browser = await launchChromium();
  const tab = await browser.newPage({ viewport: { width: 1800, height: 900 } });
  await tab.setContent(page);
  await tab.screenshot({ path, fullPage: true });
  await browser.close();
}

async function main(flags: { days: number; minutes?: number; seed: number; out: string }): Promise<void> {
  const { days, minutes, seed } = flags;
  const plan = {
    hours: minutes ? minutes / 60 : days * 24,
    longestGame: minutes ? 55 : 110,
    fast: !minutes,
    seed,
    crashes: CRASHES,
  };
  const elapsed = () => figure(process.uptime() / 60, 1, ' min');
  obtainPrograms();
  const soak = new Soak(plan, ({ hour, heap, mainHeap, browserMemory }) =>
    console.log(
      `${elapsed()}: hour ${figure(hour, 2)}, page's objects ${figure(heap)} KB, ` +
        `main's heap ${figure(mainHeap)} KB, browser ${figure(browserMemory)} MB`,
    ),
  );
  const checks = await soak.run().then(
    async () => [...checkLevels(soak), ...(await checkRecords(soak))],
    (error): Row[] => (
      console.error(error),
      [{ what: 'The run ended early', measured: error.message.split('\n')[0], met: false }]
    ),
  );
  const took = { what: 'Real time', measured: `${elapsed()}, load ${figure(loadavg()[1], 1)}` };
  const rows = [took, ...describe(soak), ...checks];
  printRows(rows);

  const stem = join(resolve(flags.out), minutes ? `${minutes}-minutes` : `${days}-days`);
  const page = curvesPage(soak, rows);
  mkdirSync(flags.out, { recursive: true });
  writeFileSync(`${stem}.html`, page);
  await photograph(page, `${stem}.png`);
  console.log(`\nThe curves are in ${stem}.html and .png.`);
  if (rows.every(({ met }) => met !== false)) return soak.site.remove();
  console.error(`The soak failed. The cabinet's data is kept in ${soak.site.data}.`);
  process.exitCode = 1;
}

void new Command('npm run soak --')
  .option('--days <n>', 'days of cabinet life, on the fast clock', positive, 7)
  .addOption(new Option('--minutes <n>', 'run in real time instead').argParser(positive).conflicts('days'))
  .option('--seed <n>', 'decides who comes and what they press', seedNumber, 1)
  .option('--out <dir>', 'the folder for the curves', 'soak-results')
  .action(main)
  .parseAsync();
