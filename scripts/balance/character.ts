import { Battle } from '../../shared/battle/battle';
import type { BattleEvent } from '../../shared/battle/events';
import type { Arena } from '../../shared/battle/setup';
import { matchSeed, seatBots } from '../../shared/bots/match';
import { Bus } from '../../shared/bus/bus';
import { battleSetup, type Content } from '../../shared/content/content';

const COUNTS: Record<string, (event: BattleEvent) => boolean> = {
  'Soldiers who score': ({ type }) => type === 'score',
  'Killed from the front': (event) => event.type === 'fall' && event.cause === 'front',
  'Killed from the side or behind': (event) => event.type === 'fall' && event.cause === 'flank',
  Drowned: (event) => event.type === 'fall' && event.cause === 'drown',
  'Shoves that move': (event) => event.type === 'shove' && event.moved,
  'Amphorae broken': ({ type }) => type === 'break',
};

/** What happens in a mean match between two veterans, and how often an early lead holds. */
export function characterOf(
  content: Content,
  arena: Arena,
  matches: number,
  seed: number,
): Record<string, string> {
  const events: BattleEvent[] = [];
  const third = Math.round(content.battle.beats / 3);
  let leads = 0;
  let held = 0;
  for (let match = 1; match <= matches; match++) {
    const setup = battleSetup(content, arena, matchSeed(seed, match));
    const bus = new Bus(Battle.open(setup), seatBots(['veteran', 'veteran'], setup));
    const { field } = bus.game;
    while (field.beat < third && !bus.game.result) events.push(...bus.step());
    const lead = field.armies[0].score - field.armies[1].score;
    while (!bus.game.result) events.push(...bus.step());
    if (lead === 0) continue;
    leads++;
    if (bus.game.result.winner === (lead > 0 ? 0 : 1)) held++;
  }
  const means = Object.entries(COUNTS).map(([label, counts]) => [
    label,
    (events.filter(counts).length / matches).toFixed(1),
  ]);
  return { ...Object.fromEntries(means), 'The leader at a third of the time wins': `${held}/${leads}` };
}
