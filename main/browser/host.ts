import type { Core } from '../core/core';
import { openCore, startCore } from '../core/open';
import type { PlayOptions } from '../core/options';
import { Backoff } from '../supervisor/backoff';
import { answerLoad } from '../supervisor/load';
import { Supervisor } from '../supervisor/supervisor';
import { ChromiumWindow } from './chromium';
import { servePage } from './server';

/** Runs the game in `chromium` or, with none, prints the page's address for a browser of the user's own. */
export async function runInBrowser(options: PlayOptions, chromium: string | null): Promise<void> {
  const core = await openCore(options, (code) => process.exit(code));
  const server = await servePage(core);
  const leaveToUser = (): void => {
    reloadWhenBroken(core);
    void core.ready.then(() => console.log(server.url));
  };
  let window: ChromiumWindow | null = null;
  answerLoad(core, async () => window?.processorSeconds() ?? null);
  if (chromium) {
    const supervisor = new Supervisor(core, (cause) => {
      console.error(`phalanx: ${cause}\nphalanx: open this address in a browser instead.`);
      leaveToUser();
    });
    window = new ChromiumWindow(chromium, options, server.oneTimeUrl, supervisor);
    supervisor.watch(window);
  } else {
    leaveToUser();
  }
  await startCore(core);
}

/** In a browser that is not ours, the most that main can do is to ask. */
function reloadWhenBroken(core: Core): void {
  const backoff = new Backoff();
  core.events.on('broken', (cause) => {
    core.events.emit('fault', cause);
    const timer = setTimeout(() => core.send({ type: 'reload' }), backoff.next());
    core.events.once('page-down', () => clearTimeout(timer));
  });
}
