import { emptyBoard, neighbour, NOBODY, NOWHERE, WALL, xOf, yOf } from '../../board/board';
import { type Dir, DIRS, NORTH } from '../../board/direction';
import { type Command, objectionTo, WAIT, wouldStrike } from '../../tactics/command';
import { copyFight, emptyFight, type Fight, isHostile, isStanding, resetFight } from '../../tactics/fight';
import { distance, offset } from '../../tactics/geometry';
import { playRound } from '../../tactics/round';
import { JAR, MERCENARY, MERCHANT } from '../features';
import type { View } from './view';

/** He minds the ground this near to him in a fight. */
const RADIUS = 7;
const SIDE = 2 * RADIUS + 1;

/** The part of a view that is round the hero, on a board small enough to copy. */
interface Ring {
  readonly fight: Fight;
  readonly known: Uint8Array;
  readonly marked: Set<number>;
}

function ringOf(view: View): Ring {
  const { rules, board, foes, earshot, actors, cover, round } = view.fight;
  const fight = emptyFight(rules, emptyBoard(SIDE, SIDE), foes, earshot);
  const ring = { fight, known: new Uint8Array(SIDE * SIDE), marked: new Set<number>() };
  Object.assign(fight, { round, player: 0 });
  fight.cover = new Uint8Array(SIDE * SIDE);
  const cells: number[] = [];
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const [ahead, right] = [RADIUS - yOf(fight.board, cell), xOf(fight.board, cell) - RADIUS];
    const real = (cells[cell] = offset(board, actors[0].cell, NORTH, ahead, right));
    fight.board.terrain[cell] = real === NOWHERE ? WALL : board.terrain[real];
    fight.cover[cell] = cover?.[real] ?? 0;
    ring.known[cell] = view.known[real];
    if (view.marked.includes(real)) ring.marked.add(cell);
  }
  for (const actor of actors) {
    const [id, cell] = [fight.actors.length, cells.indexOf(actor.cell)];
    if (cell < 0) continue;
    fight.actors.push({ ...actor, id, cell });
    fight.board.occupant[cell] = id;
  }
  return ring;
}

function commandsIn(fight: Fight, { known }: Ring, skilled: boolean): Command[] {
  const hero = fight.actors[fight.player];
  const beside = DIRS.map((dir) => known[neighbour(fight.board, hero.cell, dir)]);
  const commands: Command[] = [];
  for (const dir of DIRS) {
    if (beside[dir] === JAR) continue;
    commands.push({ type: 'go', dir });
    for (let slot = 1; skilled && slot < hero.skills.length; slot++)
      commands.push({ type: 'use', dir, slot });
  }
  // Beside a dealer, the button that waits would deal instead.
  if (!beside.includes(MERCHANT) && !beside.includes(MERCENARY)) commands.push(WAIT);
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
  const ring = ringOf(view);
  const copies = Array.from({ length: depth }, () => copyFight(ring.fight));
  function tried(fight: Fight, command: Command, level: number): number {
    const after = copies[level];
    resetFight(after, fight);
    playRound(after, command, null);
    const hero = after.actors[after.player];
    const now = worthOf(after) - (level === 0 && ring.marked.has(hero.cell) ? 60 : 0);
    if (level + 1 === depth || !isStanding(hero)) return now * (depth - level);
    return (
      now + Math.max(-20_000, ...commandsIn(after, ring, true).map((next) => tried(after, next, level + 1)))
    );
  }
  let best = WAIT;
  let most = -Infinity;
  for (const command of commandsIn(ring.fight, ring, depth > 1)) {
    const bonus = command.type === 'go' && command.dir === onward ? urge * depth : 0;
    const worth = tried(ring.fight, command, 0) + bonus;
    if (worth > most) [best, most] = [command, worth];
  }
  return best;
}

/** With no thought at all: a blow at whoever is in reach, or else a step on his way. */
export function flail({ fight }: View, onward: Dir | undefined): Command {
  const dir =
    DIRS.find((each) => {
      const [hero] = fight.actors;
      return (
        fight.board.occupant[neighbour(fight.board, hero.cell, each)] !== NOBODY &&
        wouldStrike(fight, hero, each)
      );
    }) ?? onward;
  return dir === undefined ? WAIT : { type: 'go', dir };
}
