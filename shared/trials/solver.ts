import { NOBODY } from '../board/board';
import { DIRS, NORTH } from '../board/direction';
import { type Command, obey, objectionTo, WAIT } from '../tactics/command';
import { cooldownOf, copyFight, type Fight, isStanding } from '../tactics/fight';
import { chooseIntents } from '../tactics/mind/mind';
import { actOut } from '../tactics/round';
import type { TacticsRules } from '../tactics/rules';
import { exitsOf, layOut, verdictOf } from './layout';
import type { Layout, TrialRules } from './setup';

/** A search stops here, at some seconds and some hundreds of megabytes. */
export const MAX_POSITIONS = 500_000;

export interface Search {
  /** The shortest win, or null. */
  readonly win: readonly Command[] | null;
  /** Whether a null `win` is proof: every line of play was followed to its end or to the turn limit. */
  readonly finished: boolean;
  readonly positions: number;
}

interface Line {
  readonly command: Command;
  readonly before: Line | null;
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

const words: number[] = [];

/** All that the rest of a fight can depend on, just before the enemies choose. It is exact, not a hash. */
export function positionOf(fight: Fight): string {
  words.length = 0;
  for (const actor of fight.actors) {
    if (!isStanding(actor)) {
      words.push(0xffff);
      continue;
    }
    const guarding = actor.quarry === NOBODY;
    // A hunter turns to his quarry as he chooses, unless he has just lost him. Nothing reads the hero's facing.
    const keepsFacing =
      guarding || actor.unit.formation || fight.actors[actor.quarry].hiddenUntil > fight.round;
    const facing = keepsFacing && actor.id !== fight.player ? actor.facing : 0;
    words.push(
      actor.cell | (facing << 8) | (actor.health << 10),
      actor.stamina | (actor.dueNow << 5) | (actor.armour << 10),
      Math.max(0, actor.hiddenUntil - fight.round) | ((guarding ? actor.errand + 2 : 0) << 7),
    );
    for (let slot = 0; slot < actor.skills.length; slot++)
      if (actor.skills[slot].cooldown > 0) words.push(cooldownOf(fight, actor, slot));
  }
  return String.fromCharCode(...words);
}

function commandsIn(line: Line | null): Command[] {
  const commands: Command[] = [];
  for (let step = line; step; step = step.before) commands.unshift(step.command);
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
  const seen = new Set<string>();
  let frontier: { fight: Fight; line: Line | null }[] = [{ fight: start, line: null }];
  while (frontier.length > 0) {
    const next: typeof frontier = [];
    for (const { fight: before, line } of frontier) {
      if (seen.size > maxPositions) return { win: null, finished: false, positions: seen.size };
      for (const command of commands) {
        if (objectionTo(before, command)) continue;
        const fight = copyFight(before);
        obey(fight, command);
        actOut(fight, null);
        const verdict = verdictOf(fight, exits, turnLimit);
        if (verdict === 'won')
          return { win: commandsIn({ command, before: line }), finished: true, positions: seen.size };
        const known = seen.size;
        if (verdict || seen.add(positionOf(fight)).size === known) continue;
        chooseIntents(fight, null);
        next.push({ fight, line: { command, before: line } });
      }
    }
    frontier = next;
  }
  return { win: null, finished: true, positions: seen.size };
}

export function solve(tactics: TacticsRules, rules: TrialRules, layout: Layout, abilities = true): Search {
  return search(layOut(tactics, rules, layout), exitsOf(layout), rules.turnLimit, abilities);
}

/** As in `E E shove:N wait`. */
export function describeWin(layout: Layout, win: readonly Command[]): string {
  const word = (command: Command): string => {
    if (command.type === 'wait') return 'wait';
    return `${command.type === 'use' ? `${layout.skills[command.slot - 1]}:` : ''}${'NESW'[command.dir]}`;
  };
  return win.map(word).join(' ');
}
