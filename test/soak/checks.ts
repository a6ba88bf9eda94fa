import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readBooks } from '../../main/money/audit';
import type { Verdict } from '../../main/recordings/verify';
import { figure } from '../../main/report/figures';
import { moneyOf, recordOf } from '../../shared/cabinet/books';
import { STANDARD_SETTINGS } from '../../shared/cabinet/options';
import { PURCHASES } from '../../shared/cabinet/purse';
import { MODES } from '../../shared/game/game';
import type { Row } from '../bench/rows';
import { faultOf } from './crashes';
import { type Gauge, GAUGES, levelOf } from './gauges';
import { FILLERS } from './site';
import type { Soak } from './soak';

/** The run's kiosk is given no event device, so that it cannot read the machine's own keyboard. */
const ROUTINE = /^Phalanx .*(starts|stops)\.$|^Coins come through the page/;

function same(what: string, found: unknown, expected: unknown): Row {
  const met = isDeepStrictEqual(found, expected);
  const show = (value: unknown) => String(Array.isArray(value) ? value.length : value);
  if (!met) console.error(`${what}: found`, found, 'and expected', expected);
  return { what, measured: show(found), target: show(expected), met };
}

function some(what: string, count: number): Row {
  return { what, measured: figure(count), target: 'some', met: count > 0 };
}

/** The books on disk, against what was put in and played as the page saw it. */
async function books(soak: Soak): Promise<Row[]> {
  const warnings: string[] = [];
  const { lifetime, credits, open, days } = await readBooks(soak.site.data, (text) => warnings.push(text));
  const coins = soak.total('coins');
  const chutes = ['chute1', 'chute2'] as const;
  const sales = (count: (name: (typeof PURCHASES)[number]) => number) =>
    Object.values(recordOf(PURCHASES, count)).join(' ');
  return [
    same('Damage to the books', warnings, []),
    ...chutes.map((chute) =>
      same(`Coins in ${chute}`, lifetime.chutes[chute].coins, soak.total(`coins in ${chute}`)),
    ),
    same('Money', moneyOf(lifetime), coins * STANDARD_SETTINGS.chute1Value),
    same('Service credits', lifetime.credits.service, soak.total('service credits')),
    same(
      'Sales of each kind',
      sales((name) => lifetime.sales[name]),
      sales((name) => soak.total(`sales of ${name}`)),
    ),
    same(
      'Credits left: all put in, less games had',
      credits,
      coins + soak.total('service credits') - soak.total('credits used'),
    ),
    same('Refunds: one for each crash', lifetime.sales.refunds, soak.crashes.length),
    same('Tickets left open', open, []),
    same(
      'Days, each with its own coins',
      days.filter((day) => day[2] > 0).map(([date, , coins]) => [date, coins]),
      Object.entries(soak.coinsByDate),
    ),
  ];
}

/** `phalanx verify` replays in Node what Chromium played. */
function hashes(soak: Soak): Row[] {
  const { data, product, cli } = soak.site;
  const made = readdirSync(join(data, 'recordings')).filter((name) => !name.includes('filler'));
  const files = [join(product, 'recordings'), ...made];
  const options = { cwd: join(data, 'recordings'), encoding: 'utf8', maxBuffer: Infinity } as const;
  const verdicts: Verdict[] = JSON.parse(
    spawnSync(process.execPath, [cli, 'verify', '--json', ...files], options).stdout,
  );
  const verified = new Map(verdicts.map(({ file, hash }) => [basename(file), String(hash)]));
  const replays = Object.keys(soak.counts).filter((name) => name.startsWith('replay '));
  const differing = replays.filter((replay) => {
    const [, name, hash] = replay.split(' ');
    // One that has since been pruned can be compared only with its other showings.
    return hash !== (verified.get(name) ?? replays.find((other) => other.includes(name))!.split(' ')[2]);
  });
  return [
    ...MODES.map((mode) => some(`Games of ${mode}`, soak.total(`games of ${mode}`))),
    same('Games recorded', Math.max(...made.map((name) => parseInt(name))) - FILLERS, soak.total('games')),
    same(
      'Recordings that fail to verify',
      verdicts.flatMap(({ error }) => error ?? []),
      [],
    ),
    some('Matches replayed to their end in attract', soak.total('replay ')),
    same("Replays whose last hash is not Node's", differing, []),
    same('Frames of attract off their recording', soak.total('frames off'), 0),
  ];
}

/** Errors in the page reach the log too. */
function log(soak: Soak): Row {
  const folder = join(soak.site.data, 'logs');
  const lines = readFileSync(join(folder, 'phalanx.log'), 'utf8').trim().split('\n');
  const told = lines.map((line) => line.slice(line.indexOf(' ') + 1)).filter((line) => !ROUTINE.test(line));
  const injected = soak.crashes.flatMap(({ name }) => faultOf(name) ?? []).map((fault) => `Fault: ${fault}`);
  return same('Lines in the log: only the injected faults', told, injected);
}

export async function checkRecords(soak: Soak): Promise<Row[]> {
  return [...(await books(soak)), ...hashes(soak), log(soak)];
}

/** A crash frees whatever has leaked, so only the calm stretch is judged. */
export function checkLevels({ samples }: Soak): Row[] {
  const calm = samples.filter((sample) => sample.calm);
  return Object.entries(GAUGES).map(([gauge, { name, slack }]) => {
    const { before, after, level } = levelOf(
      calm.map((sample) => sample[gauge as Gauge]),
      slack,
    );
    return {
      what: name,
      measured: figure(after),
      baseline: figure(before),
      target: `+${figure(slack)} at most`,
      met: level,
    };
  });
}

/** What the run was made of. */
export function describe(soak: Soak): Row[] {
  const screens = Object.keys(soak.counts).filter((name) => name.startsWith('ticks'));
  const names = ['ticks', ...screens, 'frames drawn', 'key events'];
  return [
    ...names.map((name) => ({
      what: name.replace(/^./, (first) => first.toUpperCase()),
      measured: figure(soak.total(name)),
    })),
    { what: 'Crashes', measured: figure(soak.crashes.length) },
  ];
}
