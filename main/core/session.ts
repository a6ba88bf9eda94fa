import { randomInt } from 'node:crypto';
import { watch } from 'node:fs';
import * as z from 'zod';
import { MAX_LOG_TEXT } from '../../shared/link/messages';
import { PAGE } from '../paths';
import type { Core } from './core';

/** What the command line asked of this run, and what the page says of itself. */
export function startSession(core: Core): void {
  const { mode, seed } = core.options;
  core.addToBoot(() => ({ mode, seed: seed ?? randomInt(2 ** 32) }));
  core.handle(z.object({ type: z.literal('log'), text: z.string() }), ({ text }) =>
    core.log(`Page: ${text.slice(0, MAX_LOG_TEXT)}`),
  );
  core.handle(z.object({ type: z.literal('heartbeat'), time: z.number() }), ({ time }) =>
    core.events.emit('heartbeat', time),
  );
  core.handle(z.object({ type: z.literal('broken'), cause: z.string() }), ({ cause }) =>
    core.events.emit('broken', cause.slice(0, MAX_LOG_TEXT)),
  );
  if (core.options.watch) reloadOnBuild(core);
}

/** A build writes index.html last. A page that reloaded any sooner might load the old script, and keep it. */
function reloadOnBuild(core: Core): void {
  const watcher = watch(PAGE, (_event, name) => name === 'index.html' && core.send({ type: 'reload' }));
  core.onStop(() => watcher.close());
}
