// Renders every bank, or those named on the command line, into assets/audio. Needs ffmpeg with libvorbis.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_RATE } from '../../renderer/audio/sample-rate';
import { BATTLE } from './banks/battle';
import { INTERFACE } from './banks/interface';
import { MARCH } from './banks/march';
import { NIGHT_VERSES, THEME_VERSES, TRIALS_VERSES } from './banks/pieces';
import { TACTICS } from './banks/tactics';
import type { Recipe, Recipes } from './recipe';
import { highPass, loudnessOf } from './synth/filters';
import { cut, type Layer, mix, peakOf, reseed, secondsOf, shaped, type Wave } from './synth/wave';

const BANKS: Record<string, Recipes> = {
  interface: INTERFACE,
  battle: BATTLE,
  march: MARCH,
  theme: THEME_VERSES,
  tactics: TACTICS,
  trials: TRIALS_VERSES,
  night: NIGHT_VERSES,
};

const FOLDER = join(__dirname, '../../assets/audio');
/** Keeps the encoder's smear of one sound out of the next. */
const GAP_MS = 30;
const MOMENT_SECONDS = 0.25;
/** Samples above the knee are bent to stay under the ceiling, so that sounds that land together have room. */
const KNEE = 0.28;
const CEILING = 0.45;

function limited(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
}

/** Without the end of a tail that nobody would hear, which would take memory and hold a voice. */
function trimmed(wave: Wave): Wave {
  const floor = peakOf(wave) * 10 ** (-48 / 20);
  return wave.subarray(0, wave.findLastIndex((sample) => Math.abs(sample) > floor) + 1);
}

function finished(name: string, recipe: Recipe, take: number): Wave {
  reseed(name, take);
  const raw = trimmed(highPass(recipe.make(), 40));
  const loudness = loudnessOf(raw, Math.min(MOMENT_SECONDS, secondsOf(raw) + 0.02));
  if (!Number.isFinite(loudness)) throw new Error(`${name} is silent, or its score has a wrong note.`);
  return cut(shaped(raw, 10 ** ((recipe.level - loudness) / 20)).map(limited), secondsOf(raw), 0.008);
}

function encode(wave: Wave, file: string): void {
  const from = `-v error -y -f f32le -ar ${SAMPLE_RATE} -ac 1 -i -`;
  // Without bitexact every run writes a new serial number, and so a new file.
  const to = '-c:a libvorbis -q:a 0 -fflags +bitexact -flags:a +bitexact';
  execFileSync('ffmpeg', [...`${from} ${to}`.split(' '), file], { input: wave });
}

function renderBank(bank: string): void {
  const layers: Layer[] = [];
  let atMs = GAP_MS;
  const rows = Object.entries(BANKS[bank]).map(([name, recipe]) => {
    const spans = Array.from({ length: recipe.takes }, (_, take) => {
      const wave = finished(name, recipe, take);
      const span = [atMs, Math.ceil(secondsOf(wave) * 1000)];
      layers.push([wave, 1, atMs / 1000]);
      atMs += span[1] + GAP_MS;
      return span;
    });
    return `  "${name}": ${JSON.stringify(spans)}`;
  });
  encode(cut(mix(...layers), atMs / 1000, 0.001), join(FOLDER, `${bank}.ogg`));
  writeFileSync(join(FOLDER, `${bank}.json`), `{\n${rows.join(',\n')}\n}\n`);
  console.log(`${bank}: ${layers.length} takes, ${(atMs / 1000).toFixed(1)} s`);
}

const named = process.argv.slice(2);
const unknown = named.find((bank) => !Object.hasOwn(BANKS, bank));
if (unknown === undefined)
  (named.length > 0 ? named : Object.keys(BANKS)).forEach((bank) => renderBank(bank));
else {
  console.error(`There is no bank named ${unknown}. The banks are ${Object.keys(BANKS).join(', ')}.`);
  process.exitCode = 1;
}
