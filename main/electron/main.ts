import { Command } from 'commander';
import { app, Menu, powerSaveBlocker } from 'electron';
import { version } from '../../package.json';
import { Refusal } from '../../shared/game/refusal';
import { type PlayFlags, playOptions, withPlayOptions } from '../cli/play-options';
import { browserFolder } from '../core/browser-folder';
import { DEFERRAL_AFTER_INPUT } from '../core/chromium-features';
import { CRASHED, openCore, startCore } from '../core/open';
import type { PlayOptions } from '../core/options';
import { GUARDED } from '../supervisor/guard';
import { answerLoad } from '../supervisor/load';
import { Supervisor } from '../supervisor/supervisor';
import { lockSession, registerScheme } from './session';
import { ElectronWindow } from './window';

/** A kiosk that dies sooner than this would only die again, over and over. */
const RELAUNCH_AFTER_SECONDS = 10;

function exit(options: PlayOptions, code: number): void {
  const unguarded = options.kiosk && !process.env[GUARDED];
  if (code === CRASHED && unguarded && process.uptime() > RELAUNCH_AFTER_SECONDS) app.relaunch();
  app.exit(code);
}

async function run(options: PlayOptions, verb = 'play'): Promise<void> {
  if (verb !== 'play') throw new Refusal(`this package only plays. For "${verb}", install phalanx with npm.`);
  // All of these must come before the app is ready, and so before the first `await`.
  const folder = browserFolder(options.data);
  app.setPath('userData', folder);
  app.setPath('crashDumps', folder);
  app.disableDomainBlockingFor3DAPIs();
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.commandLine.appendSwitch('disable-features', DEFERRAL_AFTER_INPUT);
  registerScheme();
  // The default menu would give Alt, Ctrl+R and Ctrl+W their powers, and a panel has those keys.
  Menu.setApplicationMenu(null);
  // Without a listener Electron quits with its last window. That is the supervisor's to decide.
  app.on('window-all-closed', () => undefined);

  const core = await openCore(options, (code) => exit(options, code));
  app.on('before-quit', (event) => {
    event.preventDefault();
    core.quit();
  });
  app.on('child-process-gone', (_event, { type, reason }) =>
    core.log(`The ${type} process is gone: ${reason}.`),
  );

  await app.whenReady();
  lockSession();
  powerSaveBlocker.start('prevent-display-sleep');
  answerLoad(core, async () =>
    app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0), 0),
  );
  const supervisor = new Supervisor(core);
  supervisor.watch(new ElectronWindow(core, supervisor));
  await startCore(core);
}

// Chromium's own switches, and the path of the app when it is not packaged, share this command line.
const command = withPlayOptions(new Command('phalanx').version(version))
  .allowUnknownOption()
  .allowExcessArguments();
command.parse(process.argv.slice(1), { from: 'user' });
const words = command.args.filter((word) => !word.startsWith('-')).slice(app.isPackaged ? 0 : 1);
run(playOptions(command.opts<PlayFlags>()), words[0]).catch((error: unknown) => {
  console.error(`phalanx: ${error instanceof Error ? error.message : String(error)}`);
  app.exit(1);
});
