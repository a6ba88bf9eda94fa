// Captures what the game sends to the speakers through whole bot matches, played side by side at their true speed.
// With PHALANX_MIXES naming a folder, it also leaves each mix there as a WAV file.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { SAMPLE_RATE } from '../../renderer/audio/sample-rate';
import { type Pairing, seatBots } from '../../shared/bots/match';
import type { Input } from '../../shared/bus/input';
import type { Mood } from '../../shared/cabinet/flow/phase';
import { battleSetup, raidSetup, trialSetup } from '../../shared/content/content';
import type { Setup } from '../../shared/modes/setup';
import { launchChromium } from '../e2e/support/cabinet';
import { obtainPrograms } from '../e2e/support/programs';
import { AUDIO_FOLDER, BANK_NAMES, openListener } from '../renderer/audio/listening';
import { content } from '../support/content';
import { rehearse, scriptOf } from './players';
import { figure, type Row } from './rows';

const PAIRINGS: Pairing[] = [
  ['veteran', 'veteran'],
  ['masher', 'recruit'],
  ['idle', 'recruit'],
];
const THEME_MS = 60_000;
/** As long as a Battle, with a command a second in Trials. */
const [RUN_TICKS, COMMAND_TICKS] = [99 * 60, 60];

async function loudnessOf(page: Page, name: string) {
  const input = Buffer.from(await page.evaluate(() => listener.recording()), 'base64');
  const folder = process.env.PHALANX_MIXES;
  const reading = `-nostats -y -f f32le -ar ${SAMPLE_RATE} -ac 2 -i - -af ebur128=peak=true:framelog=verbose`;
  const writing = folder ? [join(folder, `${name}.wav`)] : ['-f', 'null', '-'];
  const report = spawnSync('ffmpeg', [...reading.split(' '), ...writing], { input }).stderr.toString();
  const summary = report.slice(report.lastIndexOf('Summary'));
  return { lufs: Number(/I:\s+(\S+)/.exec(summary)![1]), peak: Number(/Peak:\s+(\S+)/.exec(summary)![1]) };
}

async function listenIn(browser: Browser, mood: Mood) {
  const page = await openListener(browser);
  await page.evaluate((mood) => {
    listener.sound.setLevels(100, 100);
    listener.sound.setMood(mood);
    listener.record();
  }, mood);
  return page;
}

interface Game {
  readonly what: string;
  readonly setup: Setup;
  readonly script: Input[][];
}

function battle(pairing: Pairing, arena: number): Game {
  const setup = battleSetup(content, content.arenas[arena], arena);
  return { what: pairing.join(' v '), setup, script: scriptOf(setup, seatBots(pairing, setup)) };
}

function run(setup: Setup): Game {
  return { what: setup.mode, setup, script: rehearse(setup, RUN_TICKS, COMMAND_TICKS) };
}

async function hear(browser: Browser, mood: Mood, { what, setup, script }: Game) {
  const page = await listenIn(browser, mood);
  const played = await page.evaluate(({ setup, script }) => listener.play(setup, script), { setup, script });
  await page.waitForTimeout(2000);
  // A run that is cut short still has its music.
  const left = setup.mode === 'battle' ? await page.evaluate(() => listener.sound.voices) : 0;
  return { what, left, ...played, ...(await loudnessOf(page, `${mood} ${what}`.replaceAll(' ', '-'))) };
}

async function hearTheme(browser: Browser) {
  const page = await listenIn(browser, 'menu');
  await page.waitForTimeout(THEME_MS);
  return page;
}

async function measure(browser: Browser): Promise<Row[]> {
  const games = [...PAIRINGS.map(battle), run(trialSetup(content, 0, 1)), run(raidSetup(content, 0, 1))];
  const [theme, attract, ...matches] = await Promise.all([
    hearTheme(browser),
    hear(browser, 'attract', games[0]),
    ...games.map((game) => hear(browser, 'game', game)),
  ]);
  const rows: Row[] = [];
  for (const { what, lufs, peak } of matches) {
    rows.push(
      {
        what: `${what}: loudness`,
        measured: figure(lufs, 'LUFS'),
        target: '-25 to -21',
        met: Math.abs(lufs + 23) <= 2,
      },
      { what: `${what}: true peak`, measured: figure(peak, 'dB'), target: 'under -1', met: peak < -1 },
    );
  }
  const drop = matches[0].lufs - attract.lufs;
  const left = matches.reduce((sum, match) => sum + match.left, 0);
  let decoded = 0;
  for (const bank of BANK_NAMES)
    decoded += (await theme.evaluate((bank) => listener.inspect(bank), bank)).bytes;
  const stored = BANK_NAMES.reduce((sum, bank) => sum + statSync(join(AUDIO_FOLDER, `${bank}.ogg`)).size, 0);
  return [
    ...rows,
    {
      what: 'the first match in attract',
      measured: figure(drop, 'dB lower'),
      target: '5.5 to 6.5',
      met: Math.abs(drop - 6) <= 0.5,
    },
    { what: 'the theme in a menu', measured: figure((await loudnessOf(theme, 'theme')).lufs, 'LUFS') },
    { what: 'most voices at once', measured: String(Math.max(...matches.map((match) => match.voices))) },
    { what: 'voices left after the matches', measured: String(left), target: '0', met: left === 0 },
    { what: 'time in sound, a tick', measured: figure(matches[0].msPerTick * 1000, 'µs') },
    { what: 'all banks on disk', measured: figure(stored / 1e6, 'MB') },
    { what: 'all banks decoded', measured: figure(decoded / 1e6, 'MB') },
  ];
}

export default async function (): Promise<Row[]> {
  obtainPrograms();
  const browser = await launchChromium();
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}
