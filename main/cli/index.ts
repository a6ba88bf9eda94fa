#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../../shared/game/refusal';

const program = new Command('phalanx').description('An arcade game of Greek formations.').version(version);

program.parseAsync().catch((error: unknown) => {
  // An error from the system, such as a missing file, already names the file and the cause.
  if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`phalanx: ${error.message}`);
  process.exitCode = 1;
});
