import { raidSetup } from '../../shared/content/content';
import type { NightEvent } from '../../shared/raid/events';
import { Pacing } from '../../shared/raid/pacing';
import { previewNight } from '../../shared/raid/preview';
import { Raid } from '../../shared/raid/raid';
import type { RaidSetup } from '../../shared/raid/setup';
import { playTurn } from '../../shared/raid/turn';
import { WAIT } from '../../shared/tactics/command';
import { isStanding } from '../../shared/tactics/fight';
import { content } from '../support/content';
import { figure, type Row } from './rows';
import { cpuMilliseconds, percentile, race } from './timing';

const SEEDS = [1, 2, 3, 4, 5];
const TURNS = 200;
const REPEATS = 3;
const LAST = content.raids.length - 1;

/** The last stage with this many soldiers and a catapult for every 25, and none of the outlying garrisons. */
function warOf(fighters: number, seed: number): RaidSetup {
  const catapults = Math.min(100, fighters / 25);
  const stage = {
    ...content.raids[LAST],
    fighters,
    catapults,
    places: 0,
    onRoute: [],
    patrols: 0,
    hounds: 0,
  };
  return { ...raidSetup(content, 0, seed), stages: [stage] };
}

interface War {
  /** The milliseconds of each whole turn: the rules, the hero's sight and the pacing filter. */
  readonly times: number[];
  /** Sums over those turns of the men on the map, and of those who were not waiting to be relieved. */
  readonly fighters: number;
  readonly standing: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function playWar(game: Raid): War {
  const pacing = new Pacing();
  const war = { times: [] as number[], fighters: game.fight.actors.length * TURNS, standing: 0 };
  for (let turn = 0; turn < TURNS; turn++) {
    const events: NightEvent[] = [];
    const began = performance.now();
    const processor = cpuMilliseconds(() => {
      playTurn(game.night, WAIT, events);
      game.sight.look(game.night);
      pacing.filter(events, game.senses, []);
    });
    // The clock also counts other processes, and processor time the compiler's threads.
    war.times.push(Math.min(performance.now() - began, processor));
    war.standing += game.fight.actors.filter(isStanding).length;
  }
  return war;
}

/** Each turn counts as the median of several plays of it. */
function measure(fighters: number, seeds: number[]): War {
  const wars = seeds.map((seed) => {
    const plays = Array.from({ length: REPEATS }, () => playWar(Raid.open(warOf(fighters, seed))));
    const timesOf = (turn: number): number[] => plays.map(({ times }) => times[turn]);
    return { ...plays[0], times: plays[0].times.map((_, turn) => percentile(timesOf(turn), 50)) };
  });
  return {
    times: wars.flatMap(({ times }) => times),
    fighters: sum(wars.map((war) => war.fighters)),
    standing: sum(wars.map((war) => war.standing)),
  };
}

/** Microseconds a turn for each man. */
function costOf(war: War, men: 'fighters' | 'standing'): number {
  return (sum(war.times) * 1000) / war[men];
}

export default function raid(): Row[] {
  const openings = Array.from({ length: 20 }, (_, seed) =>
    cpuMilliseconds(() => Raid.openAt(raidSetup(content, 0, seed), LAST)),
  );
  const [war, few, many] = [measure(500, SEEDS), measure(50, SEEDS), measure(5000, SEEDS.slice(0, 1))];
  const game = Raid.openAt(raidSetup(content, 0, 1), LAST);
  const none: never[] = [];
  const [idle, previewing] = race(
    () => game.step(none),
    () => previewNight(game.night, WAIT),
  );
  const slowest = percentile(war.times, 99);
  return [
    {
      what: 'a turn on 200x200 with 500 fighters, 99th percentile',
      measured: figure(slowest, 'ms'),
      baseline: `median ${figure(percentile(war.times, 50), 'ms')}`,
      target: '4 ms',
      met: slowest <= 4,
    },
    ...[war, many].map((large, index) => ({
      what: `a turn for each fighter, with ${['500', '5,000'][index]}`,
      measured: figure(costOf(large, 'fighters'), 'µs'),
      baseline: `${figure(costOf(few, 'fighters'), 'µs')} with 50`,
      target: 'no more',
      met: costOf(large, 'fighters') <= costOf(few, 'fighters'),
    })),
    {
      what: 'the same for each man left standing, with 5,000',
      measured: figure(costOf(many, 'standing'), 'µs'),
      baseline: `${figure(costOf(few, 'standing'), 'µs')} with 50`,
    },
    {
      what: 'laying out the last stage, the slowest of 20 from cold',
      measured: figure(Math.max(...openings), 'ms'),
      baseline: `median ${figure(percentile(openings, 50), 'ms')}`,
      target: '300 ms',
      met: Math.max(...openings) < 300,
    },
    { what: 'a preview in the last stage', measured: figure(previewing / 1000, 'µs') },
    { what: 'an idle tick', measured: figure(idle, 'ns') },
  ];
}
