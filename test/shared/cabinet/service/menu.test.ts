import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBooks } from '../../../../main/money/audit';
import { BOOKS_FORMAT } from '../../../../main/money/books';
import { writeDurably } from '../../../../main/storage/write';
import { seconds } from '../../../../shared/cabinet/flow/phase';
import { SECTIONS } from '../../../../shared/cabinet/options';
import { below, seeded } from '../../../../shared/game/random';
import { encode } from '../../../../shared/recording/encode';
import { newFolder, openRig, until } from '../../../main/office-rig';
import { booksOf } from '../../../support/books';
import { fidgetMatch } from '../../../support/recordings';
import { COIN, KEY, Operator, SERVICE, START, TEST } from './operator';

// The menu must not be offered the drives and ports of the machine that runs the tests.
jest.mock('../../../../main/office/plugged-in', () => ({
  drives: async () => [],
  serialPorts: async () => [],
}));

async function inMenu(files: Record<string, string> = {}, options = {}) {
  const operator = await Operator.at(newFolder(files), options);
  await operator.press(TEST);
  return operator;
}

const settingsOf = (operator: Operator) => readFileSync(join(operator.data, 'settings.yaml'), 'utf8');
const credits = (operator: Operator, count: number) => until(() => operator.cabinet.purse.credits === count);

test('a Start right behind a coin is not refused', async () => {
  const operator = await Operator.at();
  for (const code of [COIN, START]) operator.tap(code);
  await until(() => operator.screen === 'select');
  expect(operator.cues.map(([cue]) => cue)).not.toContain('refuse');
});

test('a Start right behind a coin from a real switch is not refused', async () => {
  const operator = await Operator.at(newFolder(), { controls: 'mame' });
  operator.tap(COIN, 50);
  operator.tap(START);
  await until(() => operator.screen === 'select');
  await credits(operator, 0);
});

test('Test breaks off a game and refunds it once; Service gives a credit only outside the menu', async () => {
  const operator = await Operator.at();
  await operator.press(SERVICE, START);
  await until(() => operator.screen === 'select');
  await operator.press(TEST);
  await operator.choose('Back to the game');
  expect(operator.screen).toBe('attract');
  await operator.press(SERVICE);
  await operator.core.stop();
  expect(await readBooks(operator.data, jest.fn())).toMatchObject({
    credits: 2,
    lifetime: { credits: { service: 2, spent: 1, refunded: 1 } },
  });
});

test('the time of a game for two is in the books', async () => {
  const operator = await Operator.at();
  await operator.press(SERVICE);
  await credits(operator, 1);
  await operator.press(START, 'Digit2');
  await until(() => operator.screen === 'battle');
  await operator.ticks(seconds(41));
  await operator.core.stop();
  const { battle } = (await readBooks(operator.data, jest.fn())).lifetime.modes;
  expect(battle).toMatchObject({ play: 1, 'second-player': 1, seconds: 40 });
});

test('every page can be opened and left with Test and Service alone, and every setting has a row', async () => {
  const operator = await inMenu();
  const labels = new Set<string>();
  async function explore() {
    const { title, rows } = operator.sheet;
    for (const { label, mark } of rows) {
      labels.add(label);
      if (mark !== 'more') continue;
      await operator.choose(label);
      if (operator.sheet.rows.length > 0) await explore().then(() => operator.choose('Back'));
      for (let presses = 0; operator.sheet.title !== title && presses < 8; presses++)
        await operator.press(TEST);
      expect(operator.sheet.title).toBe(title);
    }
  }
  await explore();
  const { Pricing, Coins, Game, Sound } = SECTIONS;
  const options = Object.values({ ...Pricing, ...Coins, ...Game, ...Sound });
  expect(options.filter(({ label }) => !labels.has(label))).toEqual([]);
});

test('a change is in force at once and on disk, and a held stick runs on to the limit', async () => {
  const operator = await inMenu();
  await operator.choose('Pricing', 'Free play', 'Back', 'Sound');
  operator.key(KEY.left, true);
  await operator.settled();
  await operator.ticks(seconds(3));
  expect(operator.row.value).toBe('Off');
  expect(operator.cabinet).toMatchObject({ purse: { freePlay: true }, settings: { masterVolume: 0 } });
  expect(settingsOf(operator)).toMatch(/^freePlay: yes$[^]*^masterVolume: 0$/m);
});

test('passing through a low price on the way to another gives nothing away', async () => {
  const operator = await inMenu({ 'settings.yaml': 'chute1Value: 0.60' });
  await operator.press(COIN);
  await operator.choose('Pricing');
  await operator.moveTo('Price of a credit');
  await operator.press(...Array(9).fill(KEY.left), ...Array(9).fill(KEY.right), KEY.back, KEY.back);
  await operator.core.stop();
  expect(await readBooks(operator.data, jest.fn())).toMatchObject({ credits: 0, part: 60 });
});

test('a reset asks first, starts on No, and leaves the lifetime', async () => {
  const operator = await inMenu({ 'books.json': BOOKS_FORMAT.encode(booksOf(3)) });
  const { lifetime, period } = operator.cabinet.menu!.report;
  await operator.choose('Books', 'New period');
  await operator.press(TEST);
  expect(operator.cabinet.menu!.report.period).toEqual(period);
  await operator.choose('New period', 'Yes');
  expect(operator.cabinet.menu!.report).toMatchObject({
    lifetime,
    period: { chutes: { chute1: { coins: 0 } } },
  });
});

test("the chart shows each day's takings and its hours", async () => {
  const books = booksOf(40);
  const operator = await inMenu({ 'books.json': BOOKS_FORMAT.encode(books) });
  await operator.choose('Books', 'By day');
  await operator.press(KEY.left, KEY.left);
  const [days, hours] = operator.sheet.figures as any[];
  const lit = days.bars.find((bar: any) => bar.lit);
  const day = books.days.find(([date]) => date === operator.cabinet.menu!.report.days.at(-3)!.date)!;
  expect([lit.money, hours.bars.map((bar: any) => bar.money)]).toEqual([day[1], day[4]]);
});

test('a score can be struck out', async () => {
  const battle = ['AAA', 'BUM', 'CCC'].map((initials, rank) => ({ initials, wins: 1, points: 9 - rank }));
  const operator = await inMenu({
    'scores.json': JSON.stringify({ version: 1, battle, trial: [], raid: [] }),
  });
  await operator.choose('High scores', '2. BUM', 'Yes');
  expect(operator.cabinet.scores.battle).toEqual([battle[0], battle[2]]);
  expect(readFileSync(join(operator.data, 'scores.json'), 'utf8')).not.toContain('BUM');
});

describe('a PIN', () => {
  const typed = (pin: string) => [...pin].flatMap((digit) => [...Array(Number(digit)).fill(SERVICE), TEST]);

  test('is set by typing it twice, and then guards the menu', async () => {
    const operator = await inMenu();
    await operator.choose('System', 'PIN', 'Set a PIN');
    await operator.press(...typed('01020102'), KEY.back, KEY.back, KEY.back, TEST);
    expect(settingsOf(operator)).toContain("pin: '0102'");
    operator.cabinet.menu!.set('freePlay', true);
    await operator.press(...typed('0101'));
    expect(operator.cabinet.menu).toMatchObject({ notice: 'That is not the PIN.', report: undefined });
    expect(settingsOf(operator)).toContain('freePlay: no');
    await operator.press(...typed('0102'));
    expect(operator.sheet.title).toBe('Service');
  });

  test('guards the game in play too, so that Test is no way to a refund', async () => {
    const operator = await Operator.at(newFolder({ 'settings.yaml': 'pin: 0001' }));
    await operator.press(SERVICE);
    await credits(operator, 1);
    await operator.press(START, KEY.choose);
    await operator.ticks(seconds(5));
    const match = operator.cabinet.phase;
    await operator.press(TEST, KEY.back);
    expect(operator.cabinet.phase).toBe(match);
    await operator.press(TEST);
    await operator.ticks(seconds(180));
    expect(operator.cabinet.phase).toBe(match);
    await credits(operator, 0);
    await operator.press(TEST, ...typed('0001'), KEY.back);
    await credits(operator, 1);
    expect(operator.screen).toBe('attract');
  });

  test('cannot be guessed at speed', async () => {
    const operator = await inMenu({ 'settings.yaml': 'pin: 0001' });
    await operator.press(...typed('00000000'), TEST, ...typed('00000000'), TEST, ...typed('0000'));
    expect(operator.cabinet.menu!.notice).toMatch(/^Too many wrong PINs/);
    await operator.press(...typed('0001'));
    expect(operator.screen).toBe('attract');
  });
});

test('the switch test shows each pulse with its width, and no single switch of the panel leaves it', async () => {
  const operator = await inMenu();
  await operator.choose('Tests', 'Left speaker', 'Switches');
  expect(operator.cues).toContainEqual(['speaker-test', -1]);
  await operator.press(...Object.values(KEY), START, SERVICE);
  operator.tap(COIN, 9);
  await operator.settled();
  expect(operator.figures).toContain('["Coin 1","Digit 5","9 ms","Too short"]');
  operator.key(KEY.choose, true);
  await operator.press(KEY.back);
  expect(operator.sheet.title).toBe('Tests');
});

test('a switch is remapped by pressing it', async () => {
  const operator = await inMenu();
  await operator.choose('Controls', 'Remap', 'P1 down');
  expect(operator.row.value).toBe('Press it now');
  await operator.press('KeyK');
  await until(() => operator.row.value === 'Key K');
  await operator.press('KeyK');
  expect(operator.row.label).toBe('P1 left');
});

test('Health names bad settings, and keeps them when what is over is dismissed', async () => {
  const operator = await inMenu({ 'settings.yaml': 'overscan: lots\npalette: dusk', 'scores.json': '' });
  await operator.choose('Health');
  expect(operator.figures).toMatch(/line 1: overscan must be.*palette is dusk.*scores.json was damaged/);
  await operator.choose('Dismiss faults', 'Yes');
  expect(operator.sheet.rows[0].value).toBe('2');
});

test('recordings are paged, and can be starred, promoted, watched and deleted', async () => {
  const data = newFolder();
  const folder = join(data, 'recordings');
  const bytes = encode(fidgetMatch(1, 200));
  mkdirSync(folder);
  for (let n = 10; n < 20; n++) writeFileSync(join(folder, `0000${n}-battle-2027-01-05-12${n}.phx`), bytes);
  const operator = await Operator.at(data);
  await operator.press(TEST);
  await operator.choose('Recordings', 'Page', '2027-01-05 12:10', 'Star', 'Promote');
  expect(readdirSync(folder)).toContain('000010-battle-2027-01-05-1210-star.phx');
  expect(readdirSync(join(data, 'attract'))).toHaveLength(1);

  await operator.choose('Watch');
  expect(operator.screen).toBe('replay');
  await operator.press(SERVICE, TEST);
  await operator.choose('Delete', 'Yes');
  await until(() => operator.sheet.rows.length === 10);
  expect([operator.sheet.title, readdirSync(folder).length]).toEqual(['Recordings: 9', 9]);
  expect(operator.cabinet.purse.credits).toBe(0);
});

test('an export is a data folder in its own right, overwrites no other, and names a missing stick', async () => {
  const stick = join(newFolder(), 'stick');
  const operator = await inMenu({ 'settings.yaml': `exportFolder: ${stick}\noverscan: 2` });
  const ladder = join('content', 'rules', 'ladder.yaml');
  await writeDurably(join(operator.data, ladder), '- { rival: general, arena: pass }');
  await operator.press(COIN);
  await operator.choose('System', 'Export');
  expect(operator.cabinet.menu!.notice).toContain('Is the stick plugged in?');
  mkdirSync(stick);
  await operator.choose('Export', 'Export');
  const exports = readdirSync(stick).map((name) => join(stick, name));
  expect(exports.map((folder) => existsSync(join(folder, 'books.csv')))).toEqual([true, true]);
  expect(readFileSync(join(exports[0], ladder), 'utf8')).toContain('general');
  const { office } = await openRig(exports[0]);
  expect(office.boot()).toMatchObject({ purse: { credits: 1 }, settings: { overscan: 2 } });
});

test('exit asks first', async () => {
  const operator = await inMenu();
  const quit = jest.fn();
  operator.core.events.on('quit', quit);
  await operator.choose('System', 'Exit', 'No');
  expect(quit).not.toHaveBeenCalled();
  await operator.choose('Exit', 'Yes');
  expect(quit).toHaveBeenCalledTimes(1);
});

test('a menu that is left alone warns, and goes back to attract', async () => {
  const operator = await inMenu();
  await operator.ticks(seconds(170));
  expect(operator.cabinet.menu!.closingIn).toBe(10);
  await operator.ticks(seconds(10));
  expect(operator.screen).toBe('attract');
});

test('mashing the panel never leaves the menu without a page to draw', async () => {
  const operator = await inMenu();
  const dice = seeded(6);
  const keys = [...Object.values(KEY), KEY.down, KEY.down, SERVICE, TEST, COIN];
  for (let press = 0; press < 600; press++) {
    await operator.press(operator.screen === 'service' ? keys[below(dice, keys.length)] : TEST);
    if (operator.screen === 'service') expect(operator.row ?? operator.sheet.key).toBeDefined();
  }
});
