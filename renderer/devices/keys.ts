import type { RawListener } from './raw';

/** Close, reload, full screen and the developer's tools. No profile binds them. */
const WINDOW_KEYS = new Set(['F4', 'F5', 'F11', 'F12']);

/** Reports physical keys, whatever the layout, and keeps them from the browser. */
export function listenToKeys(report: RawListener, isKiosk: () => boolean): void {
  const onKey = (event: KeyboardEvent): void => {
    // Two players' keys spell shortcuts: Ctrl+W is a button and a push of the stick.
    if (isKiosk() || !(event.metaKey || WINDOW_KEYS.has(event.code))) event.preventDefault();
    if (event.code && !event.repeat) report(event.code, event.type === 'keydown', event.timeStamp);
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);

  // A trackball is a mouse, and its wheel with button 1 held is Ctrl+wheel, which zooms.
  const refuse = (event: Event): unknown => isKiosk() && event.preventDefault();
  for (const type of ['contextmenu', 'wheel', 'mouseup', 'dragover', 'drop'])
    addEventListener(type, refuse, { passive: false });
}
