import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Arena, BattleSetup } from '../../shared/battle/setup';
import { BOT_NAMES, type BotName } from '../../shared/bots';
import { matchSeed, type Pairing, playMatch, seatBots } from '../../shared/bots/match';
import { battleSetup, type Content } from '../../shared/content/content';
import { findName } from '../../shared/content/names';
import type { Result } from '../../shared/game/game';
import { Refusal } from '../../shared/game/refusal';
import { record } from '../../shared/recording/record';
import { endOf, type Header } from '../../shared/recording/recording';
import { idOf, kindOf } from '../content/files';
import { readFile } from '../content/load';
import { saveRecording } from '../recordings/files';
import { startProgress } from './progress';
import { fileOfMatch, oneOf, type SimulateOptions, soundContent } from './series';

const ARENAS = kindOf('arenas');

export interface Tally {
  p1: BotName;
  p2: BotName;
  arena: string;
  seed: number;
  matches: number;
  p1Wins: number;
  p2Wins: number;
  draws: number;
  /** In all matches together. */
  p1Points: number;
  p2Points: number;
}

/** A designer may try an arena from its file, before it is put among the others. */
function arenaCalled(content: Content, name = content.arenas[0].id): Arena {
  const id = idOf(ARENAS, basename(name));
  if (id !== undefined && (basename(name) !== name || existsSync(name)))
    return readFile({ kind: ARENAS, path: name, id, shipped: false }, content, []) as Arena;
  const { arenas } = content;
  const ids = arenas.map((arena) => arena.id);
  const titled = arenas.find((arena) => findName(name, [arena.name]) && !findName(name, ids));
  return titled ?? arenas[ids.indexOf(oneOf('arena', id ?? name, ids))];
}

async function recordMatch(names: Pairing, setup: BattleSetup, file: string): Promise<Result> {
  const players: Header['players'] = [
    { kind: 'bot', name: names[0] },
    { kind: 'bot', name: names[1] },
  ];
  const recording = record({ players, setup }, seatBots(names, setup));
  const result = endOf(recording)?.result;
  if (!result) throw new Refusal(`${file}: these rules make a match longer than a recording can hold`);
  await saveRecording(file, recording);
  return result;
}

export async function playSeries(options: SimulateOptions): Promise<Tally> {
  const { matches, seed } = options;
  const p1 = oneOf('bot', options.p1 ?? 'general', BOT_NAMES);
  const p2 = oneOf('bot', options.p2 ?? 'veteran', BOT_NAMES);
  const content = soundContent(options.data);
  const arena = arenaCalled(content, options.arena);
  const tally = {
    p1,
    p2,
    arena: arena.id,
    seed,
    matches,
    p1Wins: 0,
    p2Wins: 0,
    draws: 0,
    p1Points: 0,
    p2Points: 0,
  };
  const progress = startProgress(`${p1} against ${p2}`, matches);
  try {
    for (let match = 1; match <= matches; match++) {
      const setup = battleSetup(content, arena, matchSeed(seed, match));
      const name = fileOfMatch([p1, p2, arena.id, seed], match);
      const { winner, score } = options.record
        ? await recordMatch([p1, p2], setup, join(options.record, name))
        : playMatch([p1, p2], setup);
      tally[winner === null ? 'draws' : winner === 0 ? 'p1Wins' : 'p2Wins']++;
      tally.p1Points += score[0];
      tally.p2Points += score[1];
      progress.increment();
    }
  } finally {
    progress.stop();
  }
  return tally;
}

function describe({ p1, p2, arena, seed, matches, ...tally }: Tally): string {
  const line = (label: string, count: number, points?: number): string =>
    `${label.padEnd(12)}${String(count).padStart(7)}${((count * 100) / matches).toFixed(1).padStart(7)}%` +
    (points === undefined ? '' : `${(points / matches).toFixed(1).padStart(8)} points a match`);
  return [
    `${matches} ${matches === 1 ? 'match' : 'matches'} on ${arena}, from seed ${seed}`,
    line(`p1 ${p1}`, tally.p1Wins, tally.p1Points),
    line(`p2 ${p2}`, tally.p2Wins, tally.p2Points),
    line('draws', tally.draws),
  ].join('\n');
}

export async function simulate(options: SimulateOptions): Promise<void> {
  const tally = await playSeries(options);
  console.log(options.json ? JSON.stringify(tally) : describe(tally));
}
