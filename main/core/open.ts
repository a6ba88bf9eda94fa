import { version } from '../../package.json';
import { Refusal } from '../../shared/game/refusal';
import { claimDataFolder } from './claim';
import { Core } from './core';
import { Log } from './log';
import type { PlayOptions } from './options';

/** A service that will not stop must not keep the process alive. */
const STOP_WITHIN_MS = 8000;

/** The exit code of a fault in the program. A refusal exits with 1, and starting again would not help it. */
export const CRASHED = 70;

/** Makes the core of this process, with no services yet. `exit` is called once it has stopped. */
export async function openCore(options: PlayOptions, exit: (code: number) => void): Promise<Core> {
  const release = await claimDataFolder(options.data);
  const log = new Log(options.data);
  const core = new Core(options, (text) => log.write(text));
  core.log(`Phalanx ${version} starts.`);

  let stopping = false;
  const stop = async (code: number): Promise<void> => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => exit(code), STOP_WITHIN_MS);
    await core.stop();
    core.log('Phalanx stops.');
    await log.close();
    release();
    exit(code);
  };
  core.events.on('quit', () => void stop(0));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => core.quit());
  // Left alone, Electron would put up a dialog and wait for a mouse that a cabinet lacks.
  const die = (error: unknown): void => {
    if (stopping) return;
    if (error instanceof Refusal) {
      console.error(`phalanx: ${error.message}`);
      core.log(error.message);
      return void stop(1);
    }
    console.error(error);
    core.events.emit('fault', `Main failed: ${error instanceof Error ? error.stack : String(error)}`);
    void stop(CRASHED);
  };
  process.on('uncaughtException', die).on('unhandledRejection', die);
  return core;
}

/** A host calls this after opening its window, so that main gets ready while the browser does. */
export async function startCore(core: Core): Promise<void> {
  try {
    const { startServices } = await import('./services');
    await startServices(core);
    core.events.emit('ready');
  } catch (error) {
    // The window is already up, and must come down by the same road as after any other failure.
    process.emit('uncaughtException', error as Error);
  }
}
