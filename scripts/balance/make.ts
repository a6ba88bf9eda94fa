// `npm run balance [table...]` plays the bots and rewrites those tables in docs/balance.md.
// It is bundled as the game is, because under tsx a match takes nearly three times as long.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { seedNumber } from '../../main/cli/numbers';
import { playSeries, type Tally } from '../../main/cli/simulate';
import { loadContent } from '../../main/content/load';
import { ROOT } from '../../main/paths';
import type { Arena } from '../../shared/battle/setup';
import type { Pairing } from '../../shared/bots/match';
import { characterOf } from './character';

const PAGE = join(ROOT, 'docs', 'balance.md');
const { content } = loadContent();

/** A row's label, and what it says under one arena. */
type Line = [label: string, cell: string];
type Table = (arena: Arena, seed: number) => Promise<Line[]>;

function series([p1, p2]: Pairing, { id }: Arena, matches: number, seed: number): Promise<Tally> {
  return playSeries({ p1, p2, arena: id, matches, seed });
}

/** The first bot's wins and the mean score, with half of the matches from each end. */
function duels(matches: number, pairings: Pairing[]): Table {
  return async (arena, seed) => {
    const lines: Line[] = [];
    for (const [first, second] of pairings) {
      const west = await series([first, second], arena, matches / 2, seed);
      const east = await series([second, first], arena, matches / 2, seed + 1);
      const mean = (total: number): number => Math.round(total / matches);
      const score = `${mean(west.p1Points + east.p2Points)}-${mean(west.p2Points + east.p1Points)}`;
      lines.push([`${first} against ${second}`, `${west.p1Wins + east.p2Wins}/${matches} (${score})`]);
    }
    return lines;
  };
}

const TABLES: Record<string, Table> = {
  general: duels(40, [
    ['general', 'veteran'],
    ['general', 'turtle'],
  ]),
  drills: duels(
    10,
    (['rusher', 'blob', 'swarm', 'masher', 'idle'] as const).map((drill) => ['general', drill]),
  ),
  ladder: duels(60, [
    ['veteran', 'recruit'],
    ['veteran', 'masher'],
    ['masher', 'recruit'],
  ]),
  hands: duels(10, [
    ['sage', 'boxer'],
    ['sage', 'masher'],
    ['boxer', 'masher'],
    ['boxer', 'rusher'],
    ['sage', 'veteran'],
  ]),
  sides: async (arena, seed) => {
    const { p1Wins, p2Wins, draws } = await series(['boxer', 'boxer'], arena, 1000, seed);
    return Object.entries({ 'West wins': p1Wins, 'East wins': p2Wins, Draws: draws }).map(
      ([label, count]) => [label, String(count)],
    );
  },
  arenas: async (arena, seed) => Object.entries(characterOf(content, arena, 40, seed)),
};

async function rewrite(name: string, seed: number): Promise<void> {
  const columns: Line[][] = [];
  for (const arena of content.arenas) {
    console.error(`${name}: ${arena.id}`);
    columns.push(await TABLES[name](arena, seed));
  }
  const rows = [
    [`Seed ${seed}`, ...content.arenas.map(({ id }) => id)],
    Array(columns.length + 1).fill('---'),
    ...columns[0].map(([label], row) => [label, ...columns.map((lines) => lines[row][1])]),
  ];
  const table = rows.map((row) => `| ${row.join(' | ')} |\n`).join('');
  const place = new RegExp(`(?<=<!-- npm run balance ${name} -->\n\n)(\\|.*\n)*`);
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(place, table));
  console.log(table);
}

void new Command('balance')
  .addArgument(new Argument('[table...]', 'all, if none is named').choices(Object.keys(TABLES)))
  .option('--seed <s>', 'the first seed', seedNumber, 1)
  .action(async (names: string[], { seed }: { seed: number }) => {
    for (const name of names.length > 0 ? names : Object.keys(TABLES)) await rewrite(name, seed);
  })
  .parseAsync();
