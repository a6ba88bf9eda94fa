import type { ToPage } from '../../shared/link/messages';

/** A disk that hangs must not take the controls with it. */
const MOST_WAIT_MS = 3000;

/**
 * Passes the panel's messages to the page. A Start that follows a coin waits until the page has been told
 * of that coin, or it would be refused; whatever follows the Start waits behind it.
 */
export function startGate(
  send: (message: ToPage) => void,
  coinsShown: () => Promise<void> | null,
): (message: ToPage) => void {
  let held: ToPage[] | null = null;
  return (message) => {
    if (held) return void held.push(message);
    const shown = message.type === 'button' && message.button.startsWith('start') && coinsShown();
    if (!shown) return send(message);
    const waiting = (held = [message]);
    const release = (): void => {
      if (held !== waiting) return;
      clearTimeout(timer);
      held = null;
      waiting.forEach((next) => send(next));
    };
    const timer = setTimeout(release, MOST_WAIT_MS);
    void shown.then(release);
  };
}
