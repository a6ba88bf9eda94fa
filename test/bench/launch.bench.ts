// The whole game as it is run, beside an empty page in the same window. PSS counts shared memory once.
import { setTimeout as sleep } from 'node:timers/promises';
import { dataMegabytes, pssMegabytes } from '../e2e/support/processes';
import { Bench, type Running } from './host/bench';
import { figure, type Row } from './rows';
import { percentile } from './timing';

const LAUNCHES = 5;
/** By then attract has left the title, and the sounds are loaded. */
const SETTLE_MS = 15_000;

const SHAPES = { kiosk: ['--kiosk'], window: [] };

async function launch(bench: Bench, shape: keyof typeof SHAPES): Promise<Row> {
  const time = async ({ launchMs }: Running) => launchMs;
  const rounds: number[][] = [];
  for (let round = 0; round <= LAUNCHES; round++)
    rounds.push([await bench.game(SHAPES[shape], time), await bench.empty(SHAPES[shape], time)]);
  // The first round makes the browsers' profiles.
  const [game, empty] = [0, 1].map((who) =>
    percentile(
      rounds.slice(1).map((round) => round[who]),
      50,
    ),
  );
  return {
    what: `Launch to attract, ${shape}`,
    measured: figure(game, 'ms'),
    baseline: figure(empty, 'ms'),
    target: '1.5 times',
    met: game <= 1.5 * empty,
  };
}

async function memory(bench: Bench): Promise<Row[]> {
  const weigh = async ({ total }: Running) => {
    await sleep(SETTLE_MS);
    return { all: total(pssMegabytes), data: total(dataMegabytes) };
  };
  const game = await bench.game(SHAPES.kiosk, weigh);
  const empty = await bench.empty([...SHAPES.kiosk, '--webgl'], weigh);
  return [
    {
      what: 'Memory of all processes in attract, kiosk',
      measured: figure(game.all, 'MB'),
      baseline: figure(empty.all, 'MB'),
      target: '150 MB more',
      met: game.all <= empty.all + 150,
    },
    {
      what: 'The same, less mapped files',
      measured: figure(game.data, 'MB'),
      baseline: figure(empty.data, 'MB'),
    },
  ];
}

export default function measure(): Promise<Row[]> {
  return Bench.with(async (bench) => [
    await launch(bench, 'kiosk'),
    await launch(bench, 'window'),
    ...(await memory(bench)),
  ]);
}
