#!/usr/bin/env node
import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { BOT_NAMES, RAIDER_NAMES } from '../../shared/bots/names';
import { Refusal } from '../../shared/game/refusal';
import { causeOf } from '../storage/causes';
import { seconds, seedNumber, wholeNumber } from './numbers';
import { existingFolder, pathName } from './path-names';
import { DEFAULT_DATA, withPlayOptions } from './play-options';

const program = new Command('phalanx').description('An arcade game of Greek formations.').version(version);

withPlayOptions(program.command('play'))
  .description('run the game, in a window unless --kiosk')
  .action(async (flags) => (await import('./play')).play(flags));

program
  .command('simulate')
  .description('play bots against each other or through raids, without a screen')
  .addOption(new Option('--mode <mode>', 'what they play').choices(['battle', 'raid']).default('battle'))
  .option(
    '--p1 <bot>',
    `the west side: ${BOT_NAMES.join(', ')} (default: general); in a raid: ${RAIDER_NAMES.join(', ')} (default: scout)`,
  )
  .option('--p2 <bot>', 'the east side (default: veteran)')
  .option('--matches <n>', 'how many to play', wholeNumber(1, 1_000_000), 20)
  .option('--seed <s>', 'the same seed gives the same matches', seedNumber, 1)
  .option('--arena <arena>', 'its name, or a file (default: the first on the ladder)')
  .option('--record <dir>', 'save every match in this folder', pathName)
  .option('--data <dir>', "also use this data folder's content", existingFolder)
  .option('--json', 'print one JSON value')
  .action(async (options) =>
    options.mode === 'raid'
      ? (await import('./simulate-raid')).simulateRaid(options)
      : (await import('./simulate')).simulate(options),
  );

program
  .command('resolve')
  .description('resolve movement positions, one JSON line in and one out')
  .argument(
    '<file>',
    'lines like {"width":4,"height":1,"groups":[{"dir":"E","cells":[[0,0]]}]}; - is standard input',
    pathName,
  )
  .option(
    '--repeat <n>',
    'run the resolver this often on each position, for a profiler',
    wholeNumber(1, 1e9),
    1,
  )
  .option('--json', 'the output is always JSON lines')
  .action(async (file, options) => (await import('./resolve')).resolve(file, options));

withPlayOptions(program.command('replay'))
  .description('open a recording in the viewer')
  .argument('<file>', 'a recording', pathName)
  .action(async (file, flags) => (await import('./replay')).replay(file, flags));

program
  .command('report')
  .description('write a playtest report as one HTML page')
  .argument('<file...>', 'recordings, folders of them, or a data folder')
  .option('-o, --out <page>', 'the page to write', pathName, 'report.html')
  .option('--json', 'print one JSON value')
  .action(async (files, options) => (await import('./report')).report(files, options));

program
  .command('promote')
  .description("put a recording into this cabinet's attract loop")
  .argument('<file>', 'a recording', pathName)
  .option('--from <time>', 'start here: seconds from its start, or minutes:seconds', seconds)
  .option('--to <time>', 'stop here (with neither, attract shows its highlights)', seconds)
  .option('--caption <text>', 'one line to show with it')
  .option('--data <dir>', "the cabinet's data folder", pathName, DEFAULT_DATA)
  .option('--json', 'print one JSON value')
  .action(async (file, options) => (await import('./promote')).promote(file, options));

program
  .command('verify')
  .description('replay recordings against their hashes')
  .argument('<file...>', 'recordings, folders of them, or a data folder')
  .option('--json', 'print one JSON list')
  .action(async (files, options) => (await import('./verify')).verify(files, options));

program
  .command('drops')
  .description('roll a drop table and draw its histogram')
  .argument('<file>', 'a drop file, such as assets/rules/drops.xml', pathName)
  .argument('<table>', 'a table or pool in it')
  .option('--rolls <n>', 'how many times to roll it', wholeNumber(1, 100_000_000), 10_000)
  .option('--seed <s>', 'the same seed gives the same rolls', seedNumber, 1)
  .option('--json', 'print one JSON value')
  .action(async (file, table, options) => (await import('./drops')).drops(file, table, options));

program
  .command('check')
  .description('lint rules, arenas, palettes, drop tables, trials, raids and settings')
  .argument('[path]', 'one file, a folder of content or a data folder (default: all content)', pathName)
  .option('--data <dir>', 'the data folder whose content lies over the shipped content', existingFolder)
  .option('--json', 'print one JSON value')
  .action(async (path, options) => (await import('./check')).check(path, options));

program
  .command('solve')
  .description("find each trial's shortest win, with and without abilities")
  .argument(
    '[trial]',
    "a shipped trial's name or number, a trial file or a folder of them (default: all shipped)",
  )
  .option('--write', "store each shortest win in its trial's file as par")
  .option('--json', 'print one JSON list')
  .action(async (trial, options) => (await import('./solve')).solve(trial, options));

program
  .command('audit')
  .description("print the cabinet's books as CSV")
  .option('--data <dir>', "the cabinet's data folder", pathName)
  .option('--json', 'print the totals as one JSON object')
  .action(async (options) => (await import('./audit')).audit(options));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has had enough.
  if (error.code === 'EPIPE') process.exit();
  console.error(`phalanx: the output cannot be written: ${causeOf(error)}`);
  process.exit(1);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`phalanx: ${'path' in error ? `${error.path}: ${causeOf(error)}` : error.message}`);
  process.exitCode = 1;
});
