import { join } from 'node:path';
import { matchSeed } from '../../shared/bots/match';
import { RAIDER_NAMES } from '../../shared/bots/names';
import { raidSetup } from '../../shared/content/content';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import { Refusal } from '../../shared/game/refusal';
import { MANNERS, Raider } from '../../shared/raid/bot/raider';
import { record } from '../../shared/recording/record';
import { endOf, type Header } from '../../shared/recording/recording';
import { saveRecording } from '../recordings/files';
import { AttemptLog, STAGE_HEADS, type StageFigures, stageFigures, stageRow } from '../report/attempts';
import { counted, figure, mean, percent, quantile } from '../report/figures';
import { startProgress } from './progress';
import { fileOfMatch, oneOf, type SimulateOptions, soundContent } from './series';

const MINUTE = 60 * TICKS_PER_SECOND;
/** A bot that is still out after this long has lost its way. */
const LONGEST_RUN = 60 * MINUTE;

/** The night is player 2, and a run that never ended is a draw. */
interface RaidTally {
  readonly p1: string;
  readonly seed: number;
  readonly matches: number;
  readonly p1Wins: number;
  readonly p2Wins: number;
  readonly draws: number;
  /** The mean of all runs. */
  readonly points: number;
  /** The medians of the runs that were won and of those that were lost. */
  readonly minutes: { readonly won: number; readonly lost: number };
  readonly stages: readonly StageFigures[];
}

async function playRaids(options: SimulateOptions): Promise<RaidTally> {
  const { matches, seed } = options;
  if (options.p2 !== undefined || options.arena !== undefined)
    throw new Refusal('a raid has one player and its own maps, so leave out --p2 and --arena');
  const p1 = oneOf('raider', options.p1 ?? 'scout', RAIDER_NAMES);
  const content = soundContent(options.data);
  const players: Header['players'] = [{ kind: 'bot', name: p1 }, { kind: 'nobody' }];
  const logs: AttemptLog[] = [];
  const [won, lost, points]: number[][] = [[], [], []];
  const progress = startProgress(`${p1} raids`, matches);
  try {
    for (let match = 1; match <= matches; match++) {
      const setup = raidSetup(content, 0, matchSeed(seed, match));
      const log = new AttemptLog();
      const bot = new Raider(MANNERS[p1], setup.seed);
      const recording = record({ players, setup }, [bot], LONGEST_RUN, (game, events) =>
        log.saw(game, events),
      );
      if (options.record)
        await saveRecording(join(options.record, fileOfMatch([p1, 'raid', seed], match)), recording);
      const end = endOf(recording);
      if (end?.result) (end.result.winner === null ? lost : won).push(end.tick / MINUTE);
      points.push(end?.result?.score[0] ?? 0);
      logs.push(log);
      progress.increment();
    }
  } finally {
    progress.stop();
  }
  return {
    p1,
    seed,
    matches,
    p1Wins: won.length,
    p2Wins: lost.length,
    draws: matches - won.length - lost.length,
    points: Math.round(mean(points)),
    minutes: { won: quantile(won, 0.5), lost: quantile(lost, 0.5) },
    stages: stageFigures(logs.flatMap(({ attempts }) => attempts)),
  };
}

function describe({ p1, seed, matches, p1Wins, p2Wins, draws, points, minutes, stages }: RaidTally): string {
  const rows = [STAGE_HEADS, ...stages.map(stageRow)];
  const widths = STAGE_HEADS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (text: string, column: number): string =>
    column === 0 || column === widths.length - 1
      ? text.padEnd(widths[column])
      : text.padStart(widths[column]);
  const line = (label: string, count: number, length: number): string =>
    `${label} ${count} (${percent(count / matches)})${count > 0 ? `, in ${figure(length, 1)} minutes at the median` : ''}`;
  return [
    `${counted(matches, 'raid')} by ${p1}, from seed ${seed}: ${figure(points)} points a run`,
    line('won', p1Wins, minutes.won),
    line('lost', p2Wins, minutes.lost),
    ...(draws > 0 ? [`stopped after an hour ${draws}`] : []),
    '',
    ...rows.map((row) => row.map(padded).join('  ').trimEnd()),
  ].join('\n');
}

export async function simulateRaid(options: SimulateOptions): Promise<void> {
  const tally = await playRaids(options);
  console.log(options.json ? JSON.stringify(tally) : describe(tally));
}
