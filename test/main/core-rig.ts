import { playOptions } from '../../main/cli/play-options';
import { Core } from '../../main/core/core';
import { startSession } from '../../main/core/session';
import { startInput } from '../../main/input/service';
import { STANDARD_SETTINGS } from '../../shared/cabinet/options';

/** A core with no host, and a page that the test speaks for. */
export function bareCore(flags = {}) {
  const log: string[] = [];
  const heard: any[] = [];
  const core = new Core(playOptions(flags), (text) => log.push(text));
  startSession(core);
  return {
    core,
    log,
    heard,
    load: () => core.attach((text) => heard.push(JSON.parse(text))),
    say: (message: object) => core.receive(JSON.stringify(message)),
  };
}

/** The same with the input manager, over settings held in memory. */
export function inputRig(flags = {}, stored = {}) {
  const rig = bareCore(flags);
  const listeners: any[] = [];
  const settings = {
    value: { ...STANDARD_SETTINGS, ...stored },
    onChange: (listener: any) => void listeners.push(listener),
    async change(changes: object) {
      settings.value = { ...settings.value, ...changes };
      for (const listener of listeners) listener(settings.value);
    },
  };
  const manager = startInput(rig.core, settings, () => null);
  const switches: any[] = [];
  rig.core.events.on('switch', (edge) => switches.push(edge));
  rig.load();
  const boot = rig.heard.shift();

  let serial = 0;
  let clock = 0;
  /** Plays `+KeyW -KeyW`, each 50 ms after the last unless a time is given: `+KeyW@3`. */
  const raw = (script: string) => {
    for (const [, sign, code, at] of script.matchAll(/([+-])([^\s@]+)(?:@(\S+))?/g)) {
      clock = at ? Number(at) : clock + 50;
      rig.say({ type: 'raw', serial: ++serial, code, down: sign === '+', time: clock });
    }
  };
  /** What the game has heard since the last look, as `+p1.up -p1.up start1`. */
  const game = () =>
    rig.heard
      .splice(0)
      .filter(({ type }) => type === 'edge' || type === 'button')
      .map(({ button, down, seat, control }) => button ?? `${down ? '+' : '-'}p${seat + 1}.${control}`)
      .join(' ');
  const after = (script: string) => (raw(script), game());
  const door = () =>
    switches
      .splice(0)
      .map(({ name, down }) => (down ? '+' : '-') + name)
      .join(' ');
  return { ...rig, boot, manager, settings, switches, raw, game, after, door };
}
