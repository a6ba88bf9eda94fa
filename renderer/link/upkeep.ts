import type { ToMain } from '../../shared/link/messages';

/** A browser restores a lost WebGL context within about a second, if it is going to. */
const RESTORE_MS = 2500;

const describe = (error: unknown): string => (error instanceof Error && error.stack) || String(error);

/** Asks main for a new page when this one still has a heartbeat but may never draw again. */
export function watchForBreakage(send: (message: ToMain) => void): void {
  let told = false;
  const broken = (cause: string): void => {
    if (!told) send({ type: 'broken', cause });
    told = true;
  };
  // Notices such as a ResizeObserver's come this way too, with no `error`, and break nothing.
  addEventListener('error', ({ error }) => error && broken(`The page failed: ${describe(error)}`));
  addEventListener('unhandledrejection', ({ reason }) => send({ type: 'log', text: describe(reason) }));

  // These events do not bubble, so they are caught on their way down to the canvas.
  let timer: number | undefined;
  const lost = ({ target }: Event): void => {
    clearTimeout(timer);
    // A canvas that has left the page gave its context up on purpose.
    timer = setTimeout(() => (target as Node).isConnected && broken('The page lost WebGL.'), RESTORE_MS);
  };
  addEventListener('webglcontextlost', lost, true);
  addEventListener('webglcontextrestored', () => clearTimeout(timer), true);
}

/** A pad is not a keyboard, so to the system a busy cabinet looks idle. */
export function keepDisplayAwake(): void {
  // Electron refuses the page every permission, and holds the display awake from main instead.
  const request = (): void => void navigator.wakeLock?.request('screen').catch(() => null);
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', () => document.hidden || request());
  request();
}
