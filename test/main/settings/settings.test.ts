import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isQuiet } from '../../../main/settings/page-settings';
import { readSettings, withChanges, writeSettings } from '../../../main/settings/settings-file';
import { optionOf, SETTING_NAMES, STANDARD_SETTINGS } from '../../../shared/cabinet/options';
import { openRig, until, withSettings } from '../office-rig';

test('every value that the menu offers is written and read back', () => {
  let file = readSettings(writeSettings(STANDARD_SETTINGS));
  expect(file).toMatchObject({ values: STANDARD_SETTINGS, problems: [] });
  for (const name of SETTING_NAMES) {
    for (const value of optionOf(name).kind.steps) {
      file = withChanges(readSettings(''), { [name]: value });
      expect([file.values[name], file.problems]).toEqual([value, []]);
    }
  }
});

test.each([
  ['FreePlay: Yes', { freePlay: true }],
  ['free_play = ON  # for the party', { freePlay: true }],
  ['  freePlay:true', { freePlay: true }],
  ['"freePlay":\t"true"\r\n', { freePlay: true }],
  ['creditPrice: 0,5', { creditPrice: 50 }],
  ['creditPrice: .29', { creditPrice: 29 }],
  ['pin: 0042', { pin: '0042' }],
  ['pin: “0042”', { pin: '0042' }],
  ["pin: '0042’ # ours", { pin: '0042' }],
  ['modes: [“raid”]', { modes: ['raid'] }],
  ["exportFolder: '/Volumes/Nico’s “USB”'", { exportFolder: '/Volumes/Nico’s “USB”' }],
  ['exportFolder: /Volumes/Nico’s USB', { exportFolder: '/Volumes/Nico’s USB' }],
  ['exportFolder: “/Volumes/Nico’s USB”', { exportFolder: '/Volumes/Nico’s USB' }],
  ['masterVolume: 40%', { masterVolume: 40 }],
  ['quietFrom: 7:05', { quietFrom: 425 }],
  ['modes: Raid, battle', { modes: ['battle', 'raid'] }],
  ['modes:\n- raid\n# and\n- trial\noverscan: 3', { modes: ['trial', 'raid'], overscan: 3 }],
  ['bindings:\n  p1.up: KeyW\n  coin1: KeyC', { bindings: { 'p1.up': 'KeyW', coin1: 'KeyC' } }],
  ['serialPort: \\\\.\\COM12', { serialPort: '\\\\.\\COM12' }],
])('%j is understood', (text, values) => {
  expect(readSettings(text)).toMatchObject({ values, problems: [] });
});

test.each([
  ['creditPrice: 0', 'creditPrice must be an amount from 0.01 to 10000, such as 0.50. It stays at 1.00'],
  ['creditPrice: 1,000', 'creditPrice must be an amount'],
  ['modes: [battle', 'modes must be one or more of battle, trial, raid'],
  ['quality: "high', 'quality must be one of auto, high, medium, low'],
  ['idleSeconds: 2 min', 'idleSeconds must be a whole number'],
  ['freeplya: yes', 'there is no setting called freeplya (did you mean freePlay?)'],
  ['freePlay yes', 'this line is not of the form "name: value"'],
])('%j is named, and spoils nothing else', (line, cause) => {
  const { values, problems } = readSettings(`overscan: 4\n${line}\nmasterVolume: 10\n`);
  expect(problems).toEqual([expect.stringContaining(`settings.yaml, line 2: ${cause}`)]);
  expect(values).toEqual({ ...STANDARD_SETTINGS, overscan: 4, masterVolume: 10 });
});

test('a setting given two values is named', () => {
  expect(readSettings('overscan: 4\noverscan: 5').problems[0]).toContain('also set on line 1');
});

test("the menu changes one line, and leaves the operator's notes and slips for him", () => {
  const file = readSettings('# By the bar\r\noverscan: 4 # old tube\r\nquality: best\r\n');
  expect(withChanges(file, { overscan: 5, freePlay: true }).text).toBe(
    '# By the bar\r\noverscan: 5 # old tube\r\nquality: best\r\nfreePlay: yes\r\n',
  );
});

test('a mistyped price keeps its last value, across restarts too', async () => {
  const first = await withSettings('creditPrice: 2\n');
  await first.office.close();
  writeFileSync(join(first.data, 'settings.yaml'), 'creditPrice: two\noverscan: 3\n');
  for (let run = 0; run < 2; run++) {
    const { office } = await openRig(first.data);
    expect(office.settings.value).toMatchObject({ creditPrice: 200, overscan: 3 });
    expect(office.faults.all).toEqual([expect.stringContaining('line 1: creditPrice')]);
    await office.close();
  }
  expect(readFileSync(join(first.data, 'settings.yaml'), 'utf8')).toContain('two');
});

test("taking the last line off one's own file is an edit, and no damage", async () => {
  const first = await withSettings('overscan: 3\npin: 1234\n');
  await first.office.close();
  writeFileSync(join(first.data, 'settings.yaml'), 'overscan: 3\n');
  const { office } = await openRig(first.data);
  expect([office.settings.value.pin, office.faults.all]).toEqual(['', []]);
});

test('a change from the menu keeps an edit that was saved a moment before', async () => {
  const { office, data } = await withSettings('overscan: 1\n');
  await office.settings.change({ overscan: 2 });
  writeFileSync(join(data, 'settings.yaml'), 'overscan: 2\nfreePlay: yes\n');
  await office.settings.change({ overscan: 3 });
  expect(readFileSync(join(data, 'settings.yaml'), 'utf8')).toBe('overscan: 3\nfreePlay: yes\n');
});

test('an edit applies to a running cabinet', async () => {
  const { office, data, sent } = await withSettings('overscan: 1\n');
  await office.settings.change({ overscan: 2 });
  writeFileSync(join(data, 'settings.yaml'), 'overscan: 7\nfreePlay: yes\n');
  await until(() => sent.some((message) => message.purse?.freePlay));
  expect(office.boot().settings.overscan).toBe(7);
});

test('quiet hours may span midnight, and are off until they are set', () => {
  const quietAt = (hour: number, text: string) =>
    isQuiet(readSettings(text).values, new Date(2027, 0, 5, hour));
  const night = 'quietFrom: 22:00\nquietUntil: 08:00';
  expect([21, 22, 0, 7, 8].map((hour) => quietAt(hour, night))).toEqual([false, true, true, true, false]);
  expect([0, 3, 9].map((hour) => quietAt(hour, 'quietFrom: 2:00'))).toEqual([false, true, false]);
  expect(quietAt(3, '')).toBe(false);
});

test('the manual gives every setting with its standard value', () => {
  const manual = readFileSync(join(__dirname, '../../../docs/settings.md'), 'utf8').replace(/ +/g, ' ');
  for (const name of SETTING_NAMES) {
    const { kind, standard } = optionOf(name);
    expect(manual).toContain(`| \`${name}\` | \`${kind.write(standard)}\` |`);
  }
});
