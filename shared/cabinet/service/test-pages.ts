import { bitOf } from '../../bus/input';
import { type Action, ACTIONS, isCoin, type SwitchSeen } from '../actions';
import type { Settings } from '../options';
import type { ServiceMenu } from './menu';
import { askingRow, pageRow, settingRow } from './rows';
import { type Fact, type MenuPage, PATTERNS, type Row } from './sheet';

const PULSES_SHOWN = 4;
const BOTH_BUTTONS = bitOf('button1') | bitOf('button2');

/** `p1.button2` is "P1 button 2". */
export function actionName(action: Action): string {
  return action
    .replace('.', ' ')
    .replace(/([a-z]{2})(\d)/, '$1 $2')
    .replace(/^./, (first) => first.toUpperCase());
}

/** The menu's capitals would run `KeyW` together. */
function codeName(code: string): string {
  return code.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace('.', ' ');
}

function pulseOf({ code, action, width }: SwitchSeen, { shortestPulse, longestPulse }: Settings): Fact {
  const ms = Math.round(width ?? 0);
  const limit = ms < shortestPulse ? 'Too short' : ms > longestPulse ? 'Too long' : 'Good';
  return [action ? actionName(action) : 'No job', codeName(code), `${ms} ms`, isCoin(action) ? limit : ''];
}

function inputsPage(menu: ServiceMenu): MenuPage {
  const latest = new Map<Action, SwitchSeen>();
  let pulses: SwitchSeen[] = [];
  menu.listen((message) => {
    if (message.type !== 'switch-seen') return;
    if (message.action) latest.set(message.action, message);
    if (message.down) menu.cabinet.out.cue('move');
    else pulses = [message, ...pulses].slice(0, PULSES_SHOWN);
  });
  return () => ({
    title: 'Switch test',
    rows: [],
    figures: [
      { kind: 'switches', latest },
      {
        kind: 'facts',
        heads: ['Latest pulses', 'Switch', 'Width', 'From a mech'],
        facts: pulses.map((pulse) => pulseOf(pulse, menu.settings)),
      },
    ],
    help: "To leave, press Test, or one player's two buttons together.",
    key(key, fromDoor) {
      const bothButtons = menu.cabinet.panel.held.some((held) => (held & BOTH_BUTTONS) === BOTH_BUTTONS);
      if (fromDoor ? key === 'choose' : bothButtons) menu.back();
    },
  });
}

function patternsPage(menu: ServiceMenu): MenuPage {
  let index = 0;
  return () => ({
    title: 'Screen patterns',
    rows: [],
    figures: [{ kind: 'pattern', pattern: PATTERNS[index] }],
    key(key) {
      menu.cabinet.out.cue('move');
      if (key === 'up' || key === 'down')
        return settingRow(menu, 'overscan').adjust?.(key === 'up' ? 1 : -1, false);
      index += key === 'left' ? -1 : 1;
      if (key === 'back' || !PATTERNS[index]) menu.back();
    },
  });
}

export function testsPage(menu: ServiceMenu): MenuPage {
  const speaker = (label: string, pan: number): Row => ({
    label,
    help: 'Plays a call at the master level.',
    choose: () => menu.cabinet.out.cue('speaker-test', pan),
    silent: true,
  });
  return () => ({
    title: 'Tests',
    rows: [
      pageRow(menu, 'Switches', 'Every switch, live, with the width of each pulse.', inputsPage),
      pageRow(
        menu,
        'Screen patterns',
        'A grid, colour bars, greys and plain fields. Any button steps on.',
        patternsPage,
      ),
      speaker('Left speaker', -1),
      speaker('Right speaker', 1),
      speaker('Both speakers', 0),
    ],
  });
}

function remapPage(menu: ServiceMenu): MenuPage {
  return () => {
    const { controls } = menu;
    const rows = ACTIONS.map((action): Row => {
      const waiting = controls?.remapping === action;
      const mapped = controls?.mapping.bindings[action];
      return {
        label: actionName(action),
        value: waiting ? 'Press it now' : codeName(mapped ?? controls?.codes[action][0] ?? 'None'),
        mark: waiting ? 'alert' : mapped ? 'changed' : undefined,
        help: waiting
          ? `Press the switch for ${actionName(action)}, or wait ten seconds to leave it.`
          : 'Choose it, then press the switch that should do it.',
        choose: () => menu.send({ type: 'remap', action }),
      };
    });
    const codes = controls?.codes[ACTIONS[menu.cursor]] ?? [];
    return {
      title: 'Remap by pressing',
      wide: 'rows',
      rows,
      figures: [
        { kind: 'facts', heads: ['Worked by', ''], facts: codes.map((code) => [codeName(code), '']) },
      ],
    };
  };
}

export function controlsPage(menu: ServiceMenu): MenuPage {
  return () => ({
    title: 'Controls',
    rows: [
      pageRow(menu, 'Remap by pressing', 'Give any job to any key or pad switch.', remapPage),
      settingRow(menu, 'swapPads'),
      askingRow(menu, 'Undo all remapping', "Every switch goes back to the key layout's own job.", () =>
        menu.send({ type: 'reset-controls' }),
      ),
    ],
  });
}
