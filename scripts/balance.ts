// `npm run balance [seed]` plays the series below with `phalanx simulate` and rewrites the tables in docs/balance.md.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { format } from 'prettier';
import { seedNumber } from '../main/cli/numbers';
import { startProgress } from '../main/cli/progress';
import type { Tally } from '../main/cli/simulate';
import { loadContent } from '../main/content/load';
import { ROOT } from '../main/paths';
import type { BotName } from '../shared/bots';

const PAGE = join(ROOT, 'docs', 'balance.md');
const TABLES = /(?<=<!-- npm run balance -->\n)[^]*(?=<!-- end -->)/;
const FIRST_ARENA_MATCHES = 100;
const OTHER_ARENA_MATCHES = 40;
const MIRROR_MATCHES = 1000;

const DUELS: readonly (readonly [BotName, BotName])[] = [
  ['general', 'veteran'],
  ['general', 'turtle'],
  ['general', 'rusher'],
  ['general', 'blob'],
  ['general', 'swarm'],
  ['general', 'masher'],
  ['general', 'idle'],
  ['turtle', 'veteran'],
  ['veteran', 'recruit'],
  ['veteran', 'masher'],
  ['veteran', 'boxer'],
  ['masher', 'recruit'],
  ['sage', 'boxer'],
  ['sage', 'masher'],
];
const MIRRORS: readonly BotName[] = ['boxer', 'rusher'];

const seed = new Command('balance').argument('[seed]', 'the first seed', seedNumber, 1).parse().processedArgs[0];
const arenas = loadContent().content.arenas.map(({ id }) => id);

async function simulate(p1: BotName, p2: BotName, arena: string, matches: number, from: number): Promise<Tally> {
  const options = Object.entries({ p1, p2, arena, matches, seed: from }).map(([key, value]) => `--${key}=${value}`);
  const command = [join(ROOT, 'dist', 'cli.js'), 'simulate', '--json', ...options];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

/** The first bot's wins and the mean score, with half of the matches from each end. */
async function duel(first: BotName, second: BotName, arena: string): Promise<string> {
  const matches = arena === arenas[0] ? FIRST_ARENA_MATCHES : OTHER_ARENA_MATCHES;
  const west = await simulate(first, second, arena, matches / 2, seed);
  const east = await simulate(second, first, arena, matches / 2, seed + 1);
  const mean = (total: number): number => Math.round(total / matches);
  const wins = mean((west.p1Wins + east.p2Wins) * 100);
  return `${wins}% (${mean(west.p1Points + east.p2Points)}-${mean(west.p2Points + east.p1Points)})`;
}

async function mirror(bot: BotName, arena: string): Promise<string> {
  const { p1Wins, p2Wins, draws } = await simulate(bot, bot, arena, MIRROR_MATCHES, seed);
  return `${p1Wins}, ${p2Wins}, ${draws}`;
}

/** A column for each arena, with as many cells at work as there are cores. */
async function table(title: string, rows: [string, (arena: string) => Promise<string>][]): Promise<string> {
  const lines = [[title, ...arenas], Array(arenas.length + 1).fill('---'), ...rows.map(([label]) => [label])];
  const cells = rows.flatMap(([, fill], row) => arenas.map((arena, column) => ({ fill, row, arena, column })));
  const progress = startProgress(title, cells.length);
  const work = async (): Promise<void> => {
    for (let cell = cells.shift(); cell; cell = cells.shift()) {
      lines[cell.row + 2][cell.column + 1] = await cell.fill(cell.arena);
      progress.increment();
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(() => progress.stop());
  return lines.map((line) => `| ${line.join(' | ')} |`).join('\n');
}

async function main(): Promise<void> {
  const tables = [
    `From seed ${seed}: ${FIRST_ARENA_MATCHES} matches a cell on ${arenas[0]}, and ${OTHER_ARENA_MATCHES} on the other arenas.`,
    await table(
      'Wins (mean score)',
      DUELS.map(([first, second]) => [`${first} against ${second}`, (arena) => duel(first, second, arena)]),
    ),
    await table(
      `West, east and drawn in ${MIRROR_MATCHES}`,
      MIRRORS.map((bot) => [`${bot} against itself`, (arena) => mirror(bot, arena)]),
    ),
  ];
  const text = await format(tables.join('\n\n'), { parser: 'markdown' });
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(TABLES, `\n${text}\n`));
  console.log(text);
}

void main();
