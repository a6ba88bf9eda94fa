import * as z from 'zod';
import { type Action, ACTIONS, type Mapping, SWITCH_CODE } from '../../shared/cabinet/actions';
import type { Core } from '../core/core';
import type { LiveSettings } from '../settings/live-settings';
import type { InputManager } from './manager';
import { codesOf, isPad } from './profiles';

export const REMAP_WAIT_MS = 10_000;

export type InputSettings = Pick<LiveSettings, 'value' | 'change' | 'onChange'>;

/** An operator may have typed these, so case is forgiven in the action, and the rest is named. */
function readBindings(
  typed: Readonly<Record<string, string>>,
  complain: (text: string) => void,
): Mapping['bindings'] {
  const bindings: Partial<Record<Action, string>> = {};
  for (const [name, code] of Object.entries(typed)) {
    const action = ACTIONS.find((each) => each === name.toLowerCase());
    if (!action) complain(`Setting bindings: "${name}" is not one of ${ACTIONS.join(', ')}.`);
    else if (!SWITCH_CODE.test(code))
      complain(
        `Setting bindings: "${code}" for ${action} is not a switch's code, such as KeyW or Pad1.Button0.`,
      );
    else bindings[action] = code;
  }
  return bindings;
}

/** A switch that had another job hands it to the switch that it replaces, so no job is left without one. */
function rebound(manager: InputManager, action: Action, code: string): Mapping['bindings'] {
  const bindings = { ...manager.mapping.bindings, [action]: code };
  const robbed = manager.bindings.get(code);
  if (robbed && robbed !== action) {
    const spare = codesOf(manager.bindings, action).find((each) => isPad(each) === isPad(code));
    if (spare) bindings[robbed] = spare;
    else if (bindings[robbed] === code) Reflect.deleteProperty(bindings, robbed);
  }
  return bindings;
}

/** Keeps the manager in step with the settings, and answers the service menu's pages on the controls. */
export function startRemapping(core: Core, manager: InputManager, settings: InputSettings): void {
  let watching = false;
  let remapping: Action | null = null;
  let timer: NodeJS.Timeout | undefined;

  const tell = (): void => {
    if (!watching) return;
    const codes = Object.fromEntries(ACTIONS.map((action) => [action, codesOf(manager.bindings, action)]));
    const { mapping } = manager;
    core.send({
      type: 'controls',
      mapping,
      codes: codes as Record<Action, string[]>,
      remapping,
      health: manager.health(),
    });
  };
  const remap = (action: Action | null): void => {
    clearTimeout(timer);
    remapping = action;
    manager.capture =
      action &&
      ((code) => {
        void settings.change({ bindings: rebound(manager, action, code) });
        remap(null);
      });
    if (action) timer = setTimeout(() => remap(null), REMAP_WAIT_MS).unref();
    tell();
  };
  let typed: unknown;
  const follow = (): void => {
    const { bindings, swapPads, chute1Inverted, chute2Inverted } = settings.value;
    const complain = (text: string): unknown => bindings !== typed && core.events.emit('fault', text);
    manager.setMapping({ bindings: readBindings(bindings, complain), swapPads });
    manager.setInverted({ coin1: chute1Inverted, coin2: chute2Inverted });
    typed = bindings;
    tell();
  };
  settings.onChange(follow);
  follow();

  core.handle(z.object({ type: z.literal('remap'), action: z.enum(ACTIONS).nullable() }), ({ action }) =>
    remap(action),
  );
  core.handle(z.object({ type: z.literal('swap-pads') }), () =>
    settings.change({ swapPads: !settings.value.swapPads }),
  );
  core.handle(z.object({ type: z.literal('reset-controls') }), () =>
    settings.change({ bindings: {}, swapPads: false }),
  );
  core.handle(z.object({ type: z.literal('watch-controls'), on: z.boolean() }), ({ on }) => {
    watching = on;
    tell();
  });
  manager.events.on('seen', (seen) => watching && core.send({ type: 'switch-seen', ...seen }));
  manager.events.on('health', tell);
  core.events.on('page-down', () => {
    watching = false;
    remap(null);
  });
}
