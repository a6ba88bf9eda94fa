import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Settings } from '../../shared/cabinet/options';
import type { Till } from '../money/till';
import type { Faults } from '../storage/faults';
import { CCTALK } from './cctalk';
import { dg600f } from './dg600f';
import type { Driver, MechHost } from './mech';

const DRIVERS = { dg600f: dg600f(3), 'dg600f-short': dg600f(2), 'dg600f-byte': dg600f(1), cctalk: CCTALK };
const RECONNECT_MS = 500;
const FAULT = 'serial mech';

/** Runs a driver on a port until either gives up. */
async function connect(path: string, driver: Driver, host: MechHost): Promise<void> {
  // The native module is loaded only by a cabinet that has a serial mech.
  const { SerialPort } = await import('serialport');
  const port = new SerialPort({ path, baudRate: driver.baudRate, parity: driver.parity, autoOpen: false });
  // A port that fails also closes, and the driver then returns.
  const ignore = (): void => undefined;
  port.on('error', ignore);
  await promisify(port.open.bind(port))();
  try {
    await driver.run(
      {
        get open() {
          return port.isOpen;
        },
        write: (bytes) => port.write(bytes),
        onData: (listener) => port.on('data', listener),
        // Not every adaptor has modem lines.
        signal: (accept) => port.set({ rts: accept }, ignore),
      },
      host,
    );
  } finally {
    await new Promise((resolve) => port.close(resolve));
  }
}

/** Keeps the mech that the settings name connected to the till, through unplugging and changes of mind. */
export class SerialMech {
  /** Coins are refused while there is no game on screen to spend them on. */
  pageUp = false;
  private wanted = '';
  private running: Promise<void> = Promise.resolve();
  private stop = new AbortController();

  constructor(
    private readonly till: Till,
    private readonly settings: () => Settings,
    private readonly faults: Faults,
    private readonly log: (text: string) => void,
  ) {}

  /** Call at the start, and whenever the settings change. */
  follow(): void {
    const { serialMech, serialPort } = this.settings();
    if (this.wanted === `${serialMech} ${serialPort}`) return;
    this.wanted = `${serialMech} ${serialPort}`;
    this.stop.abort();
    const { signal } = (this.stop = new AbortController());
    this.running = this.running.then(async () => {
      if (serialMech !== 'cctalk') this.till.setMechCounter(null);
      if (serialMech === 'none') this.faults.clear(FAULT);
      else if (!serialPort) this.faults.set(FAULT, 'A serial mech is set, but no serial port.');
      else await this.keepConnected(serialPort, DRIVERS[serialMech], signal);
    });
  }

  close(): Promise<void> {
    this.stop.abort();
    return this.running;
  }

  private async keepConnected(path: string, driver: Driver, signal: AbortSignal): Promise<void> {
    const host = this.hostUntil(signal);
    while (!signal.aborted) {
      const cause = await connect(path, driver, host).then(
        () => 'it was unplugged',
        (error: Error) => error.message.replace(/^Error:? |, cannot open .*/g, ''),
      );
      if (!signal.aborted) host.trouble(`The coin mech on ${path} is not connected: ${cause}.`);
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private hostUntil(signal: AbortSignal): MechHost {
    const { till, faults } = this;
    return {
      get stopping() {
        return signal.aborted;
      },
      get counter() {
        return till.books.mechCounter;
      },
      set counter(counter) {
        till.setMechCounter(counter);
      },
      accepting: () => this.pageUp && till.accepting,
      unit: () => this.settings().serialValue,
      coin: (money) => void till.coin('serial', money),
      jam() {
        void till.jam('serial');
        faults.note('jam serial', 'The serial mech jammed, and gave no credit.');
      },
      trouble: (text) => (text === null ? faults.clear(FAULT) : faults.set(FAULT, text)),
      note: (text) => faults.note('serial note', text),
      log: this.log,
    };
  }
}
