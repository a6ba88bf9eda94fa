import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plugDevice, pulseTrain } from '../support/event-device';
import { type Cabinet, drawSeldom, KEYS, openCabinet } from './support/cabinet';
import { FakePage } from './support/fake-page';
import { Main, tempFolder } from './support/main';
import { throughPreload } from './support/preload';
import { until } from './support/until';

describe('in the page', () => {
  const data = tempFolder();
  let cabinet: Cabinet;
  const credits = () => cabinet.page.evaluate<number>('Number(document.body.dataset.credits)');

  beforeAll(async () => {
    writeFileSync(join(data, 'settings.yaml'), 'idleSeconds: 5\n');
    cabinet = await openCabinet({
      data,
      browser: true,
      args: ['--controls', 'mame'],
      viewport: { width: 320, height: 180 },
      before: (page) =>
        page.addInitScript(`{
          ${throughPreload()}
          const request = navigator.wakeLock.request.bind(navigator.wakeLock);
          navigator.wakeLock.request = (type) => ((window.wakeLockAsked = type), request(type));
        }`),
    });
    await drawSeldom(cabinet.page);
  });
  afterAll(async () => {
    await cabinet?.close();
    rmSync(data, { recursive: true });
  });

  test("the page runs on Electron's preload", async () => {
    await cabinet.screen('attract');
    expect(await cabinet.page.evaluate('preloadOpened')).toBe(true);
    expect(cabinet.errors).toEqual([]);
  });

  test('the page asks that the display stay awake', async () => {
    expect(await cabinet.page.evaluate('wakeLockAsked')).toBe('screen');
  });

  test('a hundred 25 ms pulses while the page stalls are a hundred coins', async () => {
    await cabinet.page.evaluate(
      `addEventListener('keydown', () => { for (const end = Date.now() + 1000; Date.now() < end; ); }, { once: true })`,
    );
    await cabinet.pulses(KEYS.coin1, 100);
    await cabinet.credits(100);
  });

  test('key repeat and bounce on one coin are one coin', async () => {
    const before = await credits();
    const session = await cabinet.page.context().newCDPSession(cabinet.page);
    const start = Date.now() - 200;
    const edges = '+0 -1 +2 -4 +5 r35 r65 -90 +92 -93'.split(' ');
    await Promise.all(
      edges.map((edge) =>
        session.send('Input.dispatchKeyEvent', {
          type: edge[0] === '-' ? 'keyUp' : 'rawKeyDown',
          autoRepeat: edge[0] === 'r',
          code: KEYS.coin2,
          timestamp: (start + Number(edge.slice(1))) / 1000,
        }),
      ),
    );
    await cabinet.credits(before + 1);
    await cabinet.press(KEYS.start1);
    await cabinet.screen('select');
    await cabinet.credits(before);
    expect(JSON.parse(readFileSync(join(data, 'books.json'), 'utf8')).lifetime.chutes.chute2.coins).toBe(1);
  });

  test('a raw hat steers, and unplugging its pad lets go', async () => {
    await cabinet.press('ControlLeft');
    await cabinet.screen('battle');
    const held = 'phalanx.cabinet.panel.held[0]';
    await cabinet.until(`${held} === 0`);
    const pad = await cabinet.pad(0, { mapping: '', axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1.2857] });
    await pad.axis(9, -1);
    await cabinet.until(`${held} !== 0`);
    await pad.unplug();
    await cabinet.until(`${held} === 0`);
  });

  test('attract comes back with a switch stuck down, and its key repeating', async () => {
    await until('attract', async () => {
      await cabinet.down('ArrowDown');
      // The wait is played through, not sat out.
      await cabinet.page.evaluate('for (let tick = 0; tick < 60; tick++) phalanx.cabinet.tick()');
      return cabinet.page.evaluate(`document.body.dataset.screen === 'attract'`);
    });
    expect(cabinet.errors).toEqual([]);
  });

  test('an uncaught error is logged, and the page is loaded afresh', async () => {
    const loaded = cabinet.page.waitForEvent('load');
    await cabinet.page.evaluate(`setTimeout(() => { throw new Error('on purpose'); })`);
    await loaded;
    await cabinet.screen('attract');
    await until('the log', () => cabinet.log().includes('Fault: The page failed: Error: on purpose'));
  });
});

describe('in main', () => {
  let data: string;
  let main: Main;
  const books = () => JSON.parse(readFileSync(join(data, 'books.json'), 'utf8'));

  beforeEach(() => void (data = tempFolder()));
  afterEach(async () => {
    await main.stop();
    rmSync(data, { recursive: true });
  });

  test('a hundred pulses on an event device are a hundred coins with no page, and the next page has them', async () => {
    const device = plugDevice(join(data, 'encoder'));
    main = new Main(data, ['--no-open', '--kiosk', '--event-device', join(data, 'encoder')]);
    const url = await main.url();
    device.write(pulseTrain(100));
    await until('the books', () => existsSync(join(data, 'books.json')) && books().credits === 100);
    device.close();
    const page = await FakePage.open(url);
    // The last coin may be on disk and not yet shown, and then it follows the boot.
    await until('a hundred credits', () =>
      page.heard.some((told) => 'purse' in told && told.purse.credits === 100),
    );
    expect(books().lifetime.chutes.chute1.coins).toBe(100);
  });

  test('when the system refuses every write, play goes on, the fault shows, and no coin is lost', async () => {
    main = new Main(data, ['--no-open']);
    const page = await FakePage.open(await main.url());
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${main.process.pid}`, `--fsize=${bytes}:`]);
    limitFiles('0');
    page.tap(KEYS.coin1);
    page.tap(KEYS.coin2);
    await page.hears('purse', ({ purse }) => purse.credits === 2);
    await page.hears('settings', ({ settings }) => settings.fault);
    page.send({ type: 'pay', ticket: 1, purchase: 'play' });
    expect((await page.hears('paid')).granted).toBe(true);
    page.send({ type: 'settle', ticket: 1, mode: 'battle', seconds: 99 });
    page.tap(KEYS.mark);
    await page.hears('button');
    limitFiles('unlimited');
    expect(await main.stop()).toBe(0);
    expect(books().credits).toBe(1);
  });
});
