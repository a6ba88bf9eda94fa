import { getHeapStatistics } from 'node:v8';
import { Battle } from '../../shared/battle/battle';
import { type BotName, createBot } from '../../shared/bots';
import { playMatch, seatBots } from '../../shared/bots/match';
import { Bus } from '../../shared/bus/bus';
import type { Source } from '../../shared/bus/source';
import { battleSetup } from '../../shared/content/content';
import { content } from '../support/content';
import { figure, type Row } from './rows';
import { cpuMilliseconds, percentile } from './timing';

const setups = content.arenas.flatMap((arena) => [1, 2].map((seed) => battleSetup(content, arena, seed)));

/** It runs first, so the figure includes the ticks on which the engine is still cold. */
function thinking(name: BotName): Row {
  const times: number[] = [];
  for (const setup of setups) {
    const bot = createBot(name, 1, setup.seed);
    const timed: Source<Battle> = {
      poll(game, inputs) {
        const start = performance.now();
        bot.poll(game, inputs);
        times.push(performance.now() - start);
      },
    };
    const bus = new Bus(Battle.open(setup), [createBot('veteran', 0, setup.seed), timed]);
    while (!bus.game.result) bus.step();
  }
  const slowest = percentile(times, 99);
  return {
    what: `${name}'s tick, 99th percentile`,
    measured: figure(slowest, 'ms'),
    target: '1 ms',
    met: slowest < 1,
  };
}

function match(name: BotName): Row {
  const times = setups.map((setup) => cpuMilliseconds(() => playMatch([name, name], setup)));
  const slowest = Math.max(...times);
  return {
    what: `a match of two ${name}s`,
    measured: `${figure(percentile(times, 50), 'ms')}, ${figure(slowest, 'ms')} at most`,
    target: '500 ms',
    met: slowest < 500,
  };
}

const SPELL_TICKS = 600;

/**
 * The heap's growth in the median ten seconds that had no collection. Forcing one, as `garbage` does, would throw
 * away compiled code, and the rival would never be warm.
 */
function bytesATick(rival: BotName): number {
  const spells: number[] = [];
  for (const setup of setups) {
    const bus = new Bus(Battle.open(setup), seatBots(['masher', rival], setup));
    while (bus.game.ticksLeft >= SPELL_TICKS) {
      const before = getHeapStatistics().used_heap_size;
      for (let tick = 0; tick < SPELL_TICKS; tick++) bus.step();
      spells.push((getHeapStatistics().used_heap_size - before) / SPELL_TICKS);
    }
  }
  return percentile(
    spells.filter((bytes) => bytes > 0),
    50,
  );
}

function litter(name: BotName): Row {
  const bytes = bytesATick(name);
  const bare = bytesATick('idle');
  return {
    what: `${name}'s garbage`,
    measured: figure(bytes - bare, 'bytes a tick'),
    baseline: figure(bare, 'bytes for the match without'),
    target: '400 bytes',
    met: bytes - bare < 400,
  };
}

export default function measure(): Row[] {
  const rivals = ['general', 'veteran', 'recruit'] as const;
  return [...rivals.map(thinking), ...rivals.map(match), ...rivals.map(litter)];
}
