import { DIRS, NORTH } from '../board/direction';
import { type Command, obey, objectionTo, WAIT } from '../tactics/command';
import { copyFight, type Fight, resetFight } from '../tactics/fight';
import { chooseIntents } from '../tactics/mind/mind';
import { actOut } from '../tactics/round';
import type { TacticsRules } from '../tactics/rules';
import { exitsOf, layOut, verdictOf } from './layout';
import { Positions } from './positions';
import type { Layout, TrialRules } from './setup';

/** A search stops here, after some seconds. */
export const MAX_POSITIONS = 2_000_000;

export interface Search {
  /** The shortest win, or null. */
  readonly win: readonly Command[] | null;
  /** Whether a null `win` is proof: every line of play was followed to its end or to the turn limit. */
  readonly finished: boolean;
  readonly positions: number;
}

/** Every command that the panel can give. */
export function commandsOf(fight: Fight, abilities: boolean): Command[] {
  const commands: Command[] = [...DIRS.map((dir) => ({ type: 'go' as const, dir })), WAIT];
  fight.actors[fight.player].skills.forEach((skill, slot) => {
    if (slot === 0 || (skill.ability && !abilities)) return;
    for (const dir of skill.effect === 'sneak' ? ([NORTH] as const) : DIRS)
      commands.push({ type: 'use', dir, slot });
  });
  return commands;
}

/** Breadth first through the real rules, so the first win that it meets is a shortest one. */
export function search(
  start: Fight,
  exits: readonly number[],
  turnLimit: number,
  abilities: boolean,
  maxPositions = MAX_POSITIONS,
): Search {
  const commands = commandsOf(start, abilities);
  const before = copyFight(start);
  const fight = copyFight(start);
  const seen = new Positions(start);
  // By position: the one that it was reached from, times the number of commands, plus the command.
  const reachedBy: number[] = [];
  const winBy = (last: number): Command[] => {
    const win: Command[] = [];
    for (let link = last; link >= 0; link = reachedBy[Math.floor(link / commands.length)])
      win.unshift(commands[link % commands.length]);
    return win;
  };
  // The first position stands for the start, whose enemies have already chosen and so are never loaded.
  seen.reserve();
  reachedBy.push(-1);
  for (let index = 0, nextRoundAt = 1; index < seen.count; index++) {
    if (seen.count > maxPositions) return { win: null, finished: false, positions: seen.count };
    if (index === nextRoundAt) {
      before.round++;
      nextRoundAt = seen.count;
    }
    if (index > 0) {
      seen.load(index, before);
      chooseIntents(before, null);
    }
    for (let choice = 0; choice < commands.length; choice++) {
      if (objectionTo(before, commands[choice])) continue;
      resetFight(fight, before);
      obey(fight, commands[choice]);
      actOut(fight, null);
      const link = index * commands.length + choice;
      const verdict = verdictOf(fight, exits, turnLimit);
      if (verdict === 'won') return { win: winBy(link), finished: true, positions: seen.count };
      if (!verdict && seen.add(fight)) reachedBy.push(link);
    }
  }
  return { win: null, finished: true, positions: seen.count };
}

export function solve(
  tactics: TacticsRules,
  rules: TrialRules,
  layout: Layout,
  abilities = true,
  maxPositions = MAX_POSITIONS,
): Search {
  return search(layOut(tactics, rules, layout), exitsOf(layout), rules.turnLimit, abilities, maxPositions);
}

/** As in `E E shove:N wait`. */
export function describeWin(layout: Layout, win: readonly Command[]): string {
  const word = (command: Command): string => {
    if (command.type === 'wait') return 'wait';
    return `${command.type === 'use' ? `${layout.skills[command.slot - 1]}:` : ''}${'NESW'[command.dir]}`;
  };
  return win.map(word).join(' ');
}
