import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LINUX_KEYS } from '../../main/input/key-codes';
import { WARM_HEARTBEATS } from '../../main/supervisor/supervisor';
import { type Cabinet, drawSeldom, KEYS } from './support/cabinet';
import { OwnWindow } from './support/own-window';
import { commandOf } from './support/processes';
import { openScreen, type Screen } from './support/screen';
import { until } from './support/until';

// One kiosk, as an operator would run it, suffers each of these in turn.
let screen: Screen;
let kiosk: OwnWindow;
let cabinet: Cabinet;

async function nextPage() {
  cabinet = await kiosk.nextPage();
  await drawSeldom(cabinet.page);
}

beforeAll(async () => {
  screen = await openScreen(320, 180);
  kiosk = new OwnWindow(screen, ['--kiosk', '--quality', 'low']);
  await nextPage();
});
afterAll(async () => {
  await kiosk?.close();
  await screen?.close();
});

test('it fills the screen and holds the display awake', async () => {
  await cabinet.until('innerWidth === 320 && innerHeight === 180');
  const settings = await screen.run('xset', 'q');
  expect(settings).toMatch(/timeout: +0/);
  expect(settings).not.toContain('DPMS is Enabled');
});

test('a key that is down when a dialog takes the focus is let go', async () => {
  const held = 'phalanx.cabinet.panel.held[0]';
  await cabinet.until('document.hasFocus()');
  await screen.run('xdotool', 'keydown', 'Up');
  await cabinet.until(`${held} !== 0`);
  const dialog = spawn('xmessage', ['A dialog'], { env: { ...process.env, ...screen.env }, stdio: 'ignore' });
  await cabinet.until('!document.hasFocus()');
  await screen.run('xdotool', 'keyup', 'Up');
  dialog.kill();
  await cabinet.until(`document.hasFocus() && ${held} === 0`);
});

describe('a game that the cabinet breaks is refunded once, and attract comes back', () => {
  beforeAll(async () => {
    await cabinet.pulses(KEYS.coin1, 1);
    await cabinet.credits(1);
  });
  beforeEach(async () => {
    await cabinet.press(KEYS.start1);
    await cabinet.screen('select');
    await cabinet.credits(0);
  });

  async function recovers(fault?: string) {
    await nextPage();
    await cabinet.screen('attract');
    await cabinet.credits(1);
    await cabinet.until('phalanx.cabinet.age > 1');
    if (fault) await until(`"${fault}" in the log`, () => cabinet.log().includes(`Fault: ${fault}`));
    // A helper that the browser has only just forked still has the browser's command line.
    await until('one browser', () => kiosk.processes(/--app=/).length === 1);
  }

  test('when the page crashes', async () => {
    for (const pid of kiosk.processes(/--type=renderer/)) process.kill(pid, 'SIGKILL');
    await recovers('The page crashed.');
  });

  test('when the page hangs', async () => {
    // A page that has only just loaded is given longer.
    await cabinet.page.evaluate(`new Promise((resolve) => {
      let beats = 0;
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        send.call(this, text);
        if (text.includes('heartbeat') && ++beats === ${WARM_HEARTBEATS}) resolve();
      };
    })`);
    for (const pid of kiosk.processes(/--type=renderer/)) process.kill(pid, 'SIGSTOP');
    await recovers('The page hung.');
  });

  test('when WebGL is lost for good', async () => {
    await cabinet.page.evaluate(
      `document.getElementById('stage').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()`,
    );
    await recovers('The page lost WebGL.');
  });

  test('when main is killed, and its browser goes with it', async () => {
    const [browser] = kiosk.processes(/--app=/);
    const [, main] = kiosk.processes(/cli\.js play/);
    process.kill(main, 'SIGKILL');
    await until('the old browser to exit', () => commandOf(browser) === '');
    await recovers();
    expect(kiosk.main.stderr).toContain('the game died (SIGKILL) and is starting again');
  });
});

test('no pair or triple of panel keys escapes the game', async () => {
  const modifiers = ['ControlLeft', 'AltLeft', 'ShiftLeft'];
  const named = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name);
  const panel = [
    ...named('Key', 'R F D G A S'),
    ...named('Digit', '1 2 5 6'),
    ...named('Arrow', 'Up Down Left Right'),
  ];
  // What else MAME, I-PAC, X-Arcade and Winnitron panels send, with eight buttons a player and the shifted keys.
  const others = [
    ...named('Key', 'Q W I K J L Z X C V P'),
    ...named('Digit', '3 4'),
    ...named('Numpad', '2 4 6 8'),
    ...named('', 'Space Enter Tab Escape Period Slash Backquote BracketLeft BracketRight'),
  ];
  const keys = [...modifiers, ...panel, ...others];
  // X numbers keys from 8. Without the 0, xdotool would take Esc, number 9, for the figure.
  const x = (code: string) => `0${[...LINUX_KEYS].find(([, name]) => name === code)![0] + 8}`;

  // Every key and pair; every triple of the game's own keys; and every triple that has a modifier in it.
  const chords = (held: string[]): string[][] =>
    keys
      .slice(keys.indexOf(held.at(-1)!) + 1)
      .filter((code) => held.length < 2 || modifiers.includes(held[0]) || panel.includes(code))
      .flatMap((code) => [
        ['keydown', code],
        ...(held.length < 2 ? chords([...held, code]) : []),
        ['keyup', code],
      ]);
  const edges = chords([]);

  const { page } = cabinet;
  const state = async () => ({
    page: await page.evaluate(
      '[location.href, performance.timeOrigin, devicePixelRatio, innerWidth, document.hasFocus()]',
    ),
    pages: page.context().pages().length,
    windows: await screen.run('xprop', '-root', '_NET_CLIENT_LIST'),
    faults: cabinet.log().match(/Fault: The (page|window).*/g),
  });
  await cabinet.until('document.hasFocus()');
  const before = await state();
  await page.evaluate(`window.heard = [];
    for (const type of ['keydown', 'keyup'])
      addEventListener(type, (event) => event.defaultPrevented && heard.push(type + ',' + event.code), true)`);

  // In batches, since a page that is kept too busy to beat would be taken for hung.
  const file = join(kiosk.data, 'keys');
  while (edges.length > 0) {
    const batch = [...edges.splice(0, 500), ['keydown', 'KeyB'], ['keyup', 'KeyB']];
    writeFileSync(file, batch.map(([type, code]) => `${type} --delay 0 ${x(code)}\n`).join(''));
    await screen.run('xdotool', file);
    const heard = await cabinet.until(`heard.at(-1) === 'keyup,KeyB' && heard.splice(0)`);
    expect(heard).toEqual(batch.map(String));
  }
  expect(await state()).toEqual(before);
  expect(cabinet.errors).toEqual([]);
}, 240_000);

test('stopping the kiosk leaves nothing running', async () => {
  const processes = kiosk.processes(/cli\.js play|--app=|--type=/);
  expect(await kiosk.main.stop()).toBe(0);
  await until('every process to end', () => processes.every((pid) => commandOf(pid) === ''));
});
