import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SerialPort } from 'serialport';

export const bytesOf = (hex: string) => hex.split(' ').map((pair) => parseInt(pair, 16));

export function reply(data: number[]) {
  const bytes = [1, data.length, 2, 0, ...data];
  return [...bytes, -bytes.reduce((total, byte) => total + byte) & 0xff];
}

/** A real pty pair. The cabinet opens `path`, and the test speaks from the other end. */
export class Lead {
  readonly path: string;
  onData: (bytes: Buffer) => void = () => undefined;
  private socat?: ChildProcess;
  private port?: SerialPort;
  private sending = Promise.resolve();

  constructor(private folder: string) {
    this.path = join(folder, 'cabinet-end');
  }

  async plug() {
    const far = join(this.folder, 'mech-end');
    this.socat = spawn('socat', [`pty,raw,echo=0,link=${this.path}`, `pty,raw,echo=0,link=${far}`]);
    await once(this.socat, 'spawn');
    while (!existsSync(far) || !existsSync(this.path)) await sleep(5);
    this.port = new SerialPort({ path: far, baudRate: 9600 });
    this.port.on('data', (bytes) => this.onData(bytes)).on('error', () => undefined);
    await once(this.port, 'open');
    return this;
  }

  async unplug() {
    const { socat, port } = this;
    this.socat = this.port = undefined;
    if (!socat) return;
    await new Promise((resolve) => port!.close(resolve));
    socat.kill();
    await once(socat, 'exit');
  }

  /** A few bytes at a time, so that frames are split between reads. */
  send(bytes: number[], size = 4) {
    return (this.sending = this.sending.then(async () => {
      for (let start = 0; start < bytes.length; start += size) {
        this.port?.write(Buffer.from(bytes.slice(start, start + size)));
        await sleep(1);
      }
    }));
  }
}

/** A ccTalk coin acceptor on a noisy one-wire bus. */
export class Acceptor {
  ids = ['EU200A', 'EU050A', '......', 'TK001A'];
  counter = 0;
  held: number[] = Array(10).fill(0);
  mask = 0;
  enabled = false;
  hasMasterInhibit = true;
  powered = true;
  polls = 0;
  /** How many of the next replies to spoil. */
  garble = 0;
  private heard: number[] = [];

  constructor(lead: Lead) {
    lead.onData = (bytes) => {
      this.heard.push(...bytes);
      while (this.heard.length >= 5 + (this.heard[1] ?? 0)) {
        const frame = this.heard.splice(0, 5 + this.heard[1]);
        const data = this.powered ? this.answer(frame[3], frame.slice(4, -1)) : null;
        const answer = data ? reply(data) : [];
        if (this.garble-- > 0) answer[4] ^= 0x10;
        void lead.send([...frame, 0xff, 0x01, ...answer], 9);
      }
    };
  }

  takes(position: number) {
    return (this.enabled || !this.hasMasterInhibit) && (this.mask & (1 << (position - 1))) !== 0;
  }

  insert(position: number) {
    if (this.takes(position)) this.event(position, 1);
    else this.event(0, 2);
  }

  event(position: number, code: number) {
    this.counter = (this.counter % 255) + 1;
    this.held = [position, code, ...this.held.slice(0, 8)];
  }

  reset() {
    Object.assign(this, { counter: 0, held: Array(10).fill(0), mask: 0, enabled: false });
  }

  private answer(header: number, data: number[]) {
    if (header === 184) return [...Buffer.from(this.ids[data[0] - 1] ?? '......')];
    if (header === 231) this.mask = data[0] | (data[1] << 8);
    if (header === 228 && !this.hasMasterInhibit) return null;
    if (header === 228) this.enabled = data[0] === 1;
    if (header !== 229) return [];
    this.polls++;
    return [this.counter, ...this.held];
  }
}
