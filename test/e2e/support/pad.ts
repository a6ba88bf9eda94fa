import type { Page } from 'playwright-core';

export interface PadShape {
  readonly id?: string;
  /** An empty string for an encoder that the browser does not know. */
  readonly mapping?: string;
  /** The axes at rest. */
  readonly axes?: readonly number[];
  readonly buttons?: number;
}

/** Runs in the page before the game does. It stands in for the browser's list of pads and nothing else. */
export const PAD_SCRIPT = `{
  const pads = (window.simulatedPads = [null, null, null, null]);
  window.padPolls = 0;
  navigator.getGamepads = () => (window.padPolls++, pads.map((pad) => pad && { ...pad, axes: [...pad.axes], buttons: [...pad.buttons] }));
}`;

export function plugScript(index: number, shape: PadShape = {}): string {
  const { id = 'Pad', mapping = 'standard', axes = [0, 0, 0, 0], buttons = 17 } = shape;
  const released = Array.from({ length: buttons }, () => ({ pressed: false, value: 0 }));
  const pad = { id, mapping, axes, buttons: released, index, connected: true, timestamp: 0 };
  return `simulatedPads[${index}] = ${JSON.stringify(pad)}; dispatchEvent(new Event('gamepadconnected'))`;
}

const STICK = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0], centre: [0, 0] };
export const PAD_BUTTONS = { button1: 0, button2: 1, coin: 8, start: 9 };

/** Each change resolves once the page has polled it. */
export class SimulatedPad {
  constructor(
    private readonly page: Page,
    private readonly index: number,
  ) {}

  async plug(shape?: PadShape) {
    await this.change(plugScript(this.index, shape));
    return this;
  }

  unplug() {
    return this.change('pads[index] = null');
  }

  button(button: number | keyof typeof PAD_BUTTONS, down: boolean) {
    return this.change(setButton(button, down));
  }

  /** Timed inside the page, so that a coin's pulse has a lawful width however busy the machine is. */
  press(button: number | keyof typeof PAD_BUTTONS, milliseconds = 50) {
    return this.change(`${setButton(button, true)}; const at = stamp(); await polled();
      await new Promise((resolve) => setTimeout(resolve, ${milliseconds}));
      ${setButton(button, false)}; time = at + ${milliseconds}`);
  }

  axis(axis: number, value: number) {
    return this.change(`pads[index].axes[${axis}] = ${value}`);
  }

  stick(way: keyof typeof STICK) {
    return this.change(`pads[index].axes.splice(0, 2, ${STICK[way]})`);
  }

  private async change(script: string) {
    await this.page.evaluate(`(async () => {
      const [pads, index] = [simulatedPads, ${this.index}];
      let time;
      const stamp = () => pads[index] && (pads[index].timestamp = time ?? Math.max(performance.now(), pads[index].timestamp + 0.1));
      const polled = async () => {
        for (const before = padPolls; padPolls === before; ) await new Promise((resolve) => setTimeout(resolve, 2));
      };
      ${script};
      stamp();
      await polled();
    })()`);
  }
}

function setButton(button: number | keyof typeof PAD_BUTTONS, down: boolean): string {
  const number = typeof button === 'number' ? button : PAD_BUTTONS[button];
  return `pads[index].buttons[${number}] = { pressed: ${down}, value: ${Number(down)} }`;
}
