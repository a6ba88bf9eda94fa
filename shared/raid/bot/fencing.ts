import { neighbour } from '../../board/board';
import { type Dir, DIRS } from '../../board/direction';
import { type Command, objectionTo, WAIT } from '../../tactics/command';
import { copyFight, type Fight, isHostile, isStanding, resetFight } from '../../tactics/fight';
import { distance } from '../../tactics/geometry';
import { playRound } from '../../tactics/round';
import { JAR, MERCHANT } from '../features';
import type { View } from './view';

function commandsIn(fight: Fight, { known }: View, skilled: boolean): Command[] {
  const hero = fight.actors[fight.player];
  const commands: Command[] = [];
  for (const dir of DIRS) {
    if (known[neighbour(fight.board, hero.cell, dir)] === JAR) continue;
    commands.push({ type: 'go', dir });
    for (let slot = 1; skilled && slot < hero.skills.length; slot++)
      commands.push({ type: 'use', dir, slot });
  }
  // Beside a merchant, the button that waits would deal instead.
  if (DIRS.every((dir) => known[neighbour(fight.board, hero.cell, dir)] !== MERCHANT)) commands.push(WAIT);
  return commands.filter((command) => objectionTo(fight, command) === null);
}

function worthOf(fight: Fight): number {
  const hero = fight.actors[fight.player];
  if (!isStanding(hero)) return -10_000;
  let worth = hero.health * 90 + hero.armour * 60 + (hero.stamina + hero.dueNow) * 7;
  for (const foe of fight.actors) {
    if (!isStanding(foe) || !isHostile(fight, hero, foe)) continue;
    worth -= 40 + (foe.health + foe.armour) * 16 + (foe.stamina + foe.dueNow) * 9;
    if (foe.quarry === hero.id && distance(fight.board, hero.cell, foe.cell) === 1) worth -= 6;
  }
  return worth;
}

/**
 * The best command in a fight, by trying each for `depth` rounds on what he can see. A step `onward` is worth
 * `urge` more. One who looks only a round ahead also forgets his abilities.
 */
export function fence(view: View, depth: number, onward: Dir | undefined, urge: number): Command {
  const copies = Array.from({ length: depth }, () => copyFight(view.fight));
  function tried(fight: Fight, command: Command, level: number): number {
    const after = copies[level];
    resetFight(after, fight);
    playRound(after, command, null);
    const hero = after.actors[after.player];
    const now = worthOf(after) - (level === 0 && view.marked.includes(hero.cell) ? 60 : 0);
    if (level + 1 === depth || !isStanding(hero)) return now * (depth - level);
    return (
      now + Math.max(-20_000, ...commandsIn(after, view, true).map((next) => tried(after, next, level + 1)))
    );
  }
  let best = WAIT;
  let most = -Infinity;
  for (const command of commandsIn(view.fight, view, depth > 1)) {
    const bonus = command.type === 'go' && command.dir === onward ? urge * depth : 0;
    const worth = tried(view.fight, command, 0) + bonus;
    if (worth > most) [best, most] = [command, worth];
  }
  return best;
}
