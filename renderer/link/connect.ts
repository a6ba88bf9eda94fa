import { HEARTBEAT_MS } from '../../shared/link/host';
import type { PageLink, ToMain, ToPage } from '../../shared/link/messages';
import { listenToKeys } from '../devices/keys';
import { listenToPads } from '../devices/pads';
import { keepDisplayAwake, watchForBreakage } from './upkeep';
import { hostWire } from './wire';

/**
 * Opens the link to main, whose first message is `boot`. From then on the page's keys and pads go to main,
 * which says what they mean. Listeners must be added before the caller yields, or they miss the boot.
 */
export function connect(): PageLink {
  const wire = hostWire();
  const listeners: ((message: ToPage) => void)[] = [];
  /** What is sent before the boot waits for it. */
  let waiting: ToMain[] | null = [];
  let kiosk = true;

  const send = (message: ToMain): void => {
    if (waiting) waiting.push(message);
    else wire.send(JSON.stringify(message));
  };
  let beatAt = Infinity;
  const beat = (): void => send({ type: 'heartbeat', time: (beatAt = performance.now()) });
  let serial = 0;
  const raw = (code: string, down: boolean, time: number): void => {
    send({ type: 'raw', serial: ++serial, code, down, time });
    // A browser serves input before timers, so on a slow machine a flurry of it could starve the heartbeat.
    if (performance.now() - beatAt > 2 * HEARTBEAT_MS) beat();
  };

  listenToKeys(raw, () => kiosk);
  addEventListener('blur', () => send({ type: 'blur', time: performance.now() }));
  const pollPads = listenToPads(raw);
  watchForBreakage(send);
  keepDisplayAwake();

  wire.open((text) => {
    const message = JSON.parse(text) as ToPage;
    if (message.type === 'reload') return location.reload();
    if (message.type === 'boot') {
      kiosk = message.keys === null;
      const early = waiting ?? [];
      waiting = null;
      beat();
      setInterval(beat, HEARTBEAT_MS);
      early.forEach(send);
    }
    for (const listener of listeners) listener(message);
  });
  return { send, pollPads, receive: (listener) => void listeners.push(listener) };
}
