import type { Core } from '../core/core';
import { EventDevices } from './event-devices';
import type { InputManager } from './manager';

/** Longer than any page can stall without being replaced. */
const ECHO_MS = 60_000;

/**
 * Takes the coin and service keys straight from the kernel, so that they count while the page is down. The
 * page hears the same keys a moment later, and those echoes must be thrown away.
 */
export class DirectCoins {
  private readonly devices: EventDevices;
  private readonly heardAt = new Map<string, number>();
  private readonly held = new Set<string>();

  constructor(
    core: Core,
    private readonly manager: InputManager,
    paths: () => readonly string[],
  ) {
    this.devices = new EventDevices(paths, {
      key: (code, down, time) => {
        if (!manager.takesMoney(code)) return;
        this.heardAt.set(code, performance.now());
        if (down) this.held.add(code);
        else this.held.delete(code);
        manager.edge(code, down, time);
      },
      lost: (text) => {
        core.events.emit('fault', text);
        manager.releaseAll(performance.now(), (code) => this.held.delete(code));
      },
      log: core.log,
    });
    core.onStop(() => this.devices.close());
  }

  /** Whether a device speaks for this key, so that the page's word on it counts for nothing. */
  owns(code: string): boolean {
    if (!this.manager.takesMoney(code)) return false;
    // The kernel had the event before the page did, though main may not have looked yet.
    this.devices.drain();
    return this.held.has(code) || performance.now() - (this.heardAt.get(code) ?? -Infinity) < ECHO_MS;
  }
}
