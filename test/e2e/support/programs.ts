import { execFileSync } from 'node:child_process';
import which from 'which';
import { findChromium } from '../../../main/browser/find';

/** Each program that a test runs, and the Debian package that holds it. */
const PACKAGES = {
  socat: 'socat',
  ffmpeg: 'ffmpeg',
  Xvfb: 'xvfb',
  xdotool: 'xdotool',
  git: 'git',
  prlimit: 'util-linux',
  openbox: 'openbox',
  xset: 'x11-xserver-utils',
  xprop: 'x11-utils',
  xmessage: 'x11-utils',
  setxkbmap: 'x11-xkb-utils',
};

const has = (program: string) => which.sync(program, { nothrow: true }) !== null;

/** Installs what is missing where that is possible, and otherwise says what to install. No test is skipped. */
export function obtainPrograms(): void {
  const missing = [
    ...new Set(Object.entries(PACKAGES).flatMap(([program, name]) => (has(program) ? [] : [name]))),
  ];
  if (!findChromium()) missing.push('chromium');
  if (missing.length === 0) return;

  const install = ['install', '--yes', '--no-install-recommends', ...missing];
  if (process.getuid?.() !== 0 || !has('apt-get'))
    throw new Error(
      `The tests need ${missing.join(', ')}. On Debian, run: sudo apt-get ${install.join(' ')}\n` +
        'PHALANX_CHROMIUM can name a Chromium or Chrome that is not on the PATH.',
    );
  console.error(`\nInstalling ${missing.join(', ')} for the tests.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], install])
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
}
