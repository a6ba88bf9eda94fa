#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../../shared/game/refusal';
import { wholeNumber } from './numbers';

const program = new Command('phalanx').description('An arcade game of Greek formations.').version(version);

program
  .command('resolve')
  .description('resolve movement positions, one JSON line in and one out')
  .argument('<file>', 'lines like {"width":4,"height":1,"groups":[{"dir":"E","cells":[[0,0]]}]}')
  .option(
    '--repeat <n>',
    'run the resolver this often on each position, for a profiler',
    wholeNumber(1, 1e9),
    1,
  )
  .option('--json', 'the output is always JSON lines')
  .action(async (file, options) => (await import('./resolve')).resolve(file, options));

program
  .command('verify')
  .description('replay recordings against their hashes')
  .argument('<file...>', 'recordings, or folders of them')
  .option('--json', 'print one JSON list')
  .action(async (files, options) => (await import('./verify')).verify(files, options));

program.parseAsync().catch((error: unknown) => {
  // An error from the system, such as a missing file, already names the file and the cause.
  if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`phalanx: ${error.message}`);
  process.exitCode = 1;
});
