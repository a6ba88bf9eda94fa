import { join } from 'node:path';
import { findChromium, hasDisplay, sandboxFlags } from '../browser/find';
import { ROOT } from '../paths';
import { guard, GUARDED } from '../supervisor/guard';
import { obtainElectron } from './electron-runtime';
import { playArguments, type PlayFlags, playOptions } from './play-options';

const say = (line: string): void => console.error(`phalanx: ${line}`);

/** Opens the game in the best window that this machine has: Electron, Chromium, or none. */
export async function play(flags: PlayFlags): Promise<void> {
  const options = playOptions(flags);
  let open = flags.open !== false;
  if (open && !hasDisplay()) {
    say('there is no display, so open this address in a browser on this machine.');
    open = false;
  }

  const electron = open && !flags.browser ? obtainElectron() : null;
  if (electron) {
    const args = [ROOT, ...sandboxFlags(), ...playArguments(flags)];
    process.exitCode = await guard(electron, args, options.kiosk);
    return;
  }

  const chromium = open ? findChromium() : null;
  if (open && !chromium) say('neither Electron nor Chromium is here, so open this address in a browser.');
  else if (open && !flags.browser)
    say("Electron's runtime cannot be had here, so the game opens in Chromium.");

  if (chromium && options.kiosk && !process.env[GUARDED]) {
    const args = [join(ROOT, 'dist', 'cli.js'), 'play', ...playArguments({ ...flags, browser: true })];
    process.exitCode = await guard(process.execPath, args, true);
    return;
  }
  const { runInBrowser } = await import('../browser/host');
  await runInBrowser(options, chromium);
}
