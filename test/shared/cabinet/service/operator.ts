import { Core } from '../../../../main/core/core';
import { startServices } from '../../../../main/core/services';
import { Cabinet } from '../../../../shared/cabinet/flow/cabinet';
import type { ToMain } from '../../../../shared/link/messages';
import { atEnd, newFolder, until } from '../../../main/office-rig';

export const KEY = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', choose: 'KeyF', back: 'KeyG' };
export const [TEST, SERVICE, COIN, START] = ['F2', 'Digit9', 'Digit5', 'Digit1'];

/** Somebody at the keys of the real flow and the real main, joined in one process with nothing drawn. */
export class Operator {
  cabinet!: Cabinet;
  readonly cues: [string, number | undefined][] = [];
  private serial = 0;
  private asked = 0;
  private answered = 0;

  private constructor(
    readonly core: Core,
    readonly data: string,
  ) {}

  static async at(data = newFolder(), options = {}) {
    const standard = { kiosk: false, controls: 'desk', freePlay: false, quality: null, mode: null, seed: 1 };
    const rest = { replay: null, eventDevices: null, watch: false };
    const operator = new Operator(
      new Core({ ...standard, ...rest, data, ...options } as any, jest.fn()),
      data,
    );
    atEnd(() => operator.core.stop());
    await startServices(operator.core);
    // As on a real link, a message arrives in a later turn.
    operator.core.attach((text) => queueMicrotask(() => operator.hear(JSON.parse(text))));
    await operator.settled();
    return operator;
  }

  get screen() {
    return this.cabinet.phase.screen;
  }

  get sheet() {
    return this.cabinet.menu!.sheet;
  }

  get row() {
    return this.sheet.rows[this.cabinet.menu!.cursor];
  }

  /** All that is printed beside the rows. */
  get figures() {
    return JSON.stringify(this.sheet.figures);
  }

  key(code: string, down: boolean, time = performance.now()) {
    this.send({ type: 'raw', serial: ++this.serial, code, down, time });
  }

  tap(code: string, width = 0) {
    const now = performance.now();
    this.key(code, true, now - width);
    this.key(code, false, now);
  }

  async press(...codes: string[]) {
    for (const code of codes) {
      this.tap(code);
      await this.settled();
    }
  }

  /** With the Service button alone. */
  async moveTo(label: string) {
    for (let presses = 0; !this.row.label.startsWith(label); presses++) {
      if (presses > this.sheet.rows.length) throw new Error(`${this.sheet.title} has no row "${label}".`);
      await this.press(SERVICE);
    }
  }

  /** With Service and Test alone. */
  async choose(...labels: string[]) {
    for (const label of labels) {
      await this.moveTo(label);
      await this.press(TEST);
    }
  }

  async ticks(count: number) {
    for (let tick = 0; tick < count; tick++) this.cabinet.tick();
    await this.settled();
  }

  async settled() {
    await new Promise(setImmediate);
    await until(() => this.answered === this.asked);
  }

  private send(message: ToMain) {
    // Checking attract's recordings is slow, and would go on after the test.
    if (message.type === 'next-shows') return;
    if (message.type === 'shelf' || (message.type === 'service' && message.request.job !== 'close'))
      this.asked++;
    this.core.receive(JSON.stringify(message));
  }

  private hear(message: any) {
    if (['report', 'locked', 'shelf'].includes(message.type)) this.answered++;
    if (message.type !== 'boot') return this.cabinet.receive(message);
    const ignore = () => undefined;
    this.cabinet = new Cabinet(message, {
      send: (sent) => this.send(sent),
      cue: (cue, pan) => void this.cues.push([cue, pan]),
      show: ignore,
      events: ignore,
      shoot: ignore,
    });
  }
}
