import { TICKS_PER_SECOND } from '../../shared/game/game';
import type { AnyGame, GameEvent } from '../../shared/modes/games';
import { counted, figure, groupBy, mean, percent, quantile } from './figures';

/** What cost a life. A shot may be of fire, and `time` is a trial's limit of turns. */
type Loss = 'blow' | 'shot' | 'hound' | 'water' | 'time';

/** One life's go at a trial or at a stage of a raid. */
export interface Attempt {
  readonly stage: number;
  readonly name: string;
  /** `left` if play stopped in the middle of it. */
  outcome: 'won' | 'left' | Loss;
  turns: number;
  seconds: number;
  points: number;
}

function lossOf(player: number, events: readonly GameEvent[]): Loss {
  let loss: Loss = 'time';
  for (const event of events) {
    if (event.type === 'maul') loss = 'hound';
    else if (event.type === 'hurt' && event.piece === player) loss = event.cause === 'shot' ? 'shot' : 'blow';
    else if (event.type === 'fall' && event.piece === player) return event.cause === 'drown' ? 'water' : loss;
  }
  return 'time';
}

/** Follows a run of Trials or a raid, tick by tick. */
export class AttemptLog {
  readonly attempts: Attempt[] = [];
  private current: Attempt | null = null;

  saw(game: AnyGame, events: readonly GameEvent[]): void {
    if (game.mode === 'battle' || (!this.current && game.run.phase !== 'play')) return;
    if (!this.current) {
      const { stage } = game.run;
      const { name } = game.mode === 'raid' ? game.night.plan : game.encounter;
      this.current = { stage, name, outcome: 'left', turns: 0, seconds: 0, points: 0 };
      this.attempts.push(this.current);
    }
    const { current } = this;
    current.turns = game.fight.round - 1;
    current.seconds += 1 / TICKS_PER_SECOND;
    for (const event of events) {
      if (event.type === 'won') Object.assign(current, { outcome: 'won', points: event.points });
      else if (event.type === 'lost') current.outcome = lossOf(game.fight.player, events);
    }
    if (current.outcome !== 'left') this.current = null;
  }
}

export interface StageFigures {
  readonly name: string;
  readonly tries: number;
  readonly wins: number;
  /** The medians and the mean of those wins. */
  readonly turns: number;
  readonly seconds: number;
  readonly points: number;
  /** How the other tries ended, commonest first. */
  readonly losses: Readonly<Record<string, number>>;
}

/** In the order of play. */
export function stageFigures(attempts: readonly Attempt[]): StageFigures[] {
  return groupBy(attempts, ({ stage, name }) => `${stage + 1}. ${name}`)
    .sort(([, [one]], [, [other]]) => one.stage - other.stage)
    .map(([name, tries]) => {
      const wins = tries.filter(({ outcome }) => outcome === 'won');
      const [turns, seconds, points] = (['turns', 'seconds', 'points'] as const).map((key) =>
        wins.map((win) => win[key]),
      );
      const losses = groupBy(tries, ({ outcome }) => outcome).filter(([outcome]) => outcome !== 'won');
      return {
        name,
        tries: tries.length,
        wins: wins.length,
        turns: quantile(turns, 0.5),
        seconds: Math.round(quantile(seconds, 0.5)),
        points: Math.round(mean(points)),
        losses: Object.fromEntries(losses.map(([outcome, lost]) => [outcome, lost.length])),
      };
    });
}

export const STAGE_HEADS = ['Stage', 'Tries', 'Won', 'Turns', 'Seconds', 'Points', 'Lost to'];

export function stageRow({ name, tries, wins, turns, seconds, points, losses }: StageFigures): string[] {
  const ends = Object.entries(losses).map(([outcome, count]) =>
    outcome === 'left' ? `${counted(count, 'try', 'tries')} unfinished` : `${outcome} ${figure(count)}`,
  );
  const ofWins = [turns, seconds, points].map((value) => figure(value));
  return [name, figure(tries), percent(wins / tries), ...ofWins, ends.join(', ')];
}
