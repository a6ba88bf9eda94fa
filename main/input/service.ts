import * as z from 'zod';
import { SWITCH_CODE } from '../../shared/cabinet/actions';
import type { Core } from '../core/core';
import type { PlayOptions } from '../core/options';
import { DirectCoins } from './direct-coins';
import { keyboards } from './event-devices';
import { seatKeys } from './labels';
import { InputManager } from './manager';
import { PageClock } from './page-clock';
import { isPad } from './profiles';
import { type InputSettings, startRemapping } from './remap';
import { startGate } from './start-gate';

const raw = z.object({
  type: z.literal('raw'),
  serial: z.int().positive(),
  code: z.string().regex(SWITCH_CODE),
  down: z.boolean(),
  time: z.number(),
});
const blur = z.object({ type: z.literal('blur'), time: z.number() });

/** A device hears keys typed into any window, so only a kiosk reads one unasked. */
function devicePaths({ eventDevices, kiosk }: PlayOptions): (() => readonly string[]) | null {
  if (eventDevices) return () => eventDevices;
  return kiosk && process.platform === 'linux' ? keyboards : null;
}

/** Joins the input manager to the page, which both feeds it raw switches and hears what they mean. */
export function startInput(
  core: Core,
  settings: InputSettings,
  coinsShown: () => Promise<void> | null,
): InputManager {
  const { controls, kiosk } = core.options;
  const launcher = controls === 'winnitron';
  const clock = new PageClock();
  const send = startGate((message) => core.send(message), coinsShown);
  const manager = new InputManager(controls, {
    edge: (seat, control, down, time) =>
      send({ type: 'edge', seat, control, down, time: clock.toPage(time) }),
    button: (button) => send({ type: 'button', button }),
    switch: (name, down, time) => core.events.emit('switch', { name, down, time, desk: controls === 'desk' }),
  });
  manager.events.on('stuck', (code, action) =>
    core.events.emit('fault', `The switch for ${action} (${code}) is stuck.`),
  );
  core.addToBoot(() => ({
    launcher,
    keys: kiosk ? null : [seatKeys(manager.bindings, 0), seatKeys(manager.bindings, 1)],
  }));

  startRemapping(core, manager, settings);
  const paths = devicePaths(core.options);
  const direct = paths && new DirectCoins(core, manager, paths);
  const isPages = (code: string): boolean => !direct?.owns(code);

  let lastSerial = 0;
  core.handle(raw, ({ serial, code, down, time }) => {
    if (serial <= lastSerial) return;
    if (serial > lastSerial + 1) core.log(`The page lost ${serial - lastSerial - 1} switch changes.`);
    lastSerial = serial;
    if (launcher && code === 'Escape' && down) core.quit();
    else if (isPages(code)) manager.edge(code, down, clock.toMain(time));
  });
  core.handle(blur, ({ time }) =>
    manager.releaseAll(clock.toMain(time), (code) => !isPad(code) && isPages(code)),
  );
  core.events.on('heartbeat', (time) => clock.sample(time));
  core.events.on('page-down', () => {
    manager.releaseAll(performance.now(), isPages);
    clock.reset();
    lastSerial = 0;
  });
  return manager;
}
