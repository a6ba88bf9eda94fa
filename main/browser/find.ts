import which from 'which';
import { Refusal } from '../../shared/game/refusal';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** The system's Chromium, or a browser built on it. PHALANX_CHROMIUM names another. */
export function findChromium(): string | null {
  const chosen = process.env.PHALANX_CHROMIUM;
  for (const name of chosen ? [chosen] : NAMES) {
    const path = which.sync(name, { nothrow: true });
    if (path) return path;
  }
  if (chosen) throw new Refusal(`PHALANX_CHROMIUM: ${chosen} is not a program.`);
  return null;
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform === 'win32' || process.platform === 'darwin' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Chromium's sandbox will not start as root. */
export function sandboxFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
