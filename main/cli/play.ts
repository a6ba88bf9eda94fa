import { join } from 'node:path';
import { findChromium, hasDisplay, sandboxFlags } from '../browser/find';
import { ROOT } from '../paths';
import { guard, GUARDED } from '../supervisor/guard';
import { electronStarts, obtainElectron } from './electron-runtime';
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

  // An editor's terminal may set this, and Electron would then run as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const electron = open && !flags.browser ? obtainElectron() : null;
  if (electron && electronStarts(electron)) {
    const args = [ROOT, ...sandboxFlags(), ...playArguments(flags)];
    process.exitCode = await guard(electron, args, options.kiosk);
    return;
  }

  const chromium = open ? findChromium() : null;
  const why = electron
    ? 'Electron will not start here ("npx electron --version" says why)'
    : "Electron's runtime cannot be had here";
  if (open && !chromium)
    say(`${flags.browser ? '' : `${why} and `}there is no Chromium, so open this address in a browser.`);
  else if (open && !flags.browser) say(`${why}, so the game opens in Chromium.`);

  if (chromium && options.kiosk && !process.env[GUARDED]) {
    const args = [join(ROOT, 'dist', 'cli.js'), 'play', ...playArguments({ ...flags, browser: true })];
    process.exitCode = await guard(process.execPath, args, true);
    return;
  }
  const { runInBrowser } = await import('../browser/host');
  await runInBrowser(options, chromium);
}
