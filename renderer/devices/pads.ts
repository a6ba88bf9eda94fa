import { Pad } from './pad';
import type { RawListener } from './raw';

/** Pads must be polled. This is well inside a frame, and a third of the shortest coin pulse. */
const POLL_MS = 8;

interface Place {
  readonly pad: Pad;
  /** The browser's slot. */
  readonly index: number;
  timestamp: number;
}

/** Gives each player a pad. A pad keeps its player until it is unplugged, whatever the other does. */
export class Pads {
  private readonly places: (Place | null)[] = [null, null];

  constructor(private readonly report: RawListener) {}

  /** Returns whether any pad is in use. */
  poll(gamepads: readonly (Gamepad | null)[]): boolean {
    const { places } = this;
    for (let seat = 0; seat < places.length; seat++) {
      const place = places[seat];
      const gamepad = place && gamepads[place.index];
      if (!place || gamepad?.timestamp === place.timestamp) continue;
      if (gamepad && place.pad.is(gamepad)) {
        place.timestamp = gamepad.timestamp;
        place.pad.update(gamepad);
      } else {
        place.pad.unplug();
        places[seat] = null;
      }
    }
    for (const gamepad of gamepads)
      if (gamepad && gamepad.index !== places[0]?.index && gamepad.index !== places[1]?.index)
        this.seat(gamepad);
    return places[0] !== null || places[1] !== null;
  }

  /** The second slot stays player 2's even when the first is empty, as after a reload with one unplugged. */
  private seat(gamepad: Gamepad): void {
    const { index, timestamp } = gamepad;
    const seat = this.places[index] === null ? index : this.places.indexOf(null);
    if (seat >= 0)
      this.places[seat] = { pad: new Pad(gamepad, `Pad${seat + 1}`, this.report), index, timestamp };
  }
}

/** Polls only while a pad is plugged in, so a keyboard cabinet pays nothing. Returns a way to poll at once. */
export function listenToPads(report: RawListener): () => void {
  const pads = new Pads(report);
  let timer: number | undefined;
  const poll = (): void => {
    if (pads.poll(navigator.getGamepads())) {
      timer ??= setInterval(poll, POLL_MS);
    } else {
      clearInterval(timer);
      timer = undefined;
    }
  };
  addEventListener('gamepadconnected', poll);
  poll();
  return () => void (timer !== undefined && poll());
}
