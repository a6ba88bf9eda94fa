import { GROUND, neighbour, NOBODY, NOWHERE } from '../../board/board';
import { type Dir, DIRS, opposite } from '../../board/direction';
import { cellsStruck } from '../blows';
import {
  type Actor,
  actorAt,
  cooldownOf,
  type Fight,
  hasBreath,
  intend,
  isHostile,
  isVacant,
  weaponOf,
} from '../fight';
import { distance, isSolid, lineEnd, towards } from '../geometry';
import { reachOf } from '../rules';
import { CellSet } from './cell-set';
import { doorOf, exitsOf, isNarrow } from './ground';
import { type Route, Routes, STEP } from './routes';

/** One who shoots likes to be at least this far away. */
const SHOOTING_DISTANCE = 3;
/** One who has no side of the quarry to himself waits this near. */
const RESERVE_DISTANCE = 3;
/** The first to arrive waits for a comrade who is at most this many steps behind. */
const PATIENCE = 6;

interface March {
  readonly man: Actor;
  readonly route: Route;
}

const routes = new Routes();
/** The cells that men have chosen to step into this round. */
const taken = new CellSet();

export function beginRound(fight: Fight): void {
  taken.clear(fight.board.terrain.length);
}

function shoots(man: Actor): boolean {
  return weaponOf(man).effect === 'shot';
}

function isSafeStep(fight: Fight, cell: number): boolean {
  return isVacant(fight, cell) && !taken.has(cell) && !routes.blows.has(cell);
}

function step(fight: Fight, man: Actor, dir: Dir): boolean {
  const cell = neighbour(fight.board, man.cell, dir);
  if (!isSafeStep(fight, cell)) return false;
  taken.add(cell);
  intend(man, 'step', dir);
  return true;
}

function endangersComrade(fight: Fight, man: Actor, from: number, dir: Dir): boolean {
  const weapon = weaponOf(man);
  if (weapon.effect === 'shot' || weapon.pattern.length === 1) return false;
  for (const cell of cellsStruck(fight.board, weapon, from, dir)) {
    const other = actorAt(fight, cell);
    if (other && other !== man && !isHostile(fight, man, other)) return true;
  }
  return false;
}

/** Steps to the roomiest cell that is further from the quarry. */
function backOff(fight: Fight, man: Actor, quarry: Actor): boolean {
  const { board } = fight;
  const now = distance(board, man.cell, quarry.cell);
  let best: Dir | null = null;
  for (const dir of DIRS) {
    const cell = neighbour(board, man.cell, dir);
    if (!isSafeStep(fight, cell) || distance(board, cell, quarry.cell) < now) continue;
    if (best === null || (exitsOf(board, cell) === 15 && dir === opposite(man.facing))) best = dir;
  }
  return best !== null && step(fight, man, best);
}

function attack(fight: Fight, man: Actor, quarry: Actor): boolean {
  const { board } = fight;
  const weapon = weaponOf(man);
  const dir = man.facing;
  if (lineEnd(board, man.cell, dir, reachOf(weapon)) !== quarry.cell) return false;
  if (endangersComrade(fight, man, man.cell, dir)) return false;
  intend(man, 'use', dir);
  for (let cell = man.cell; cell !== quarry.cell; routes.blows.add(cell)) cell = neighbour(board, cell, dir);
  for (const cell of cellsStruck(board, weapon, man.cell, dir)) routes.blows.add(cell);
  return true;
}

/** The way to a cell from which his weapon reaches `mark`, on a side of it whose bit is not in `claimed`. */
function routeToPost(fight: Fight, man: Actor, mark: number, claimed: number, openOnly: boolean): Route {
  const { board } = fight;
  const reach = reachOf(weaponOf(man));
  const best = shoots(man) ? Math.min(reach, SHOOTING_DISTANCE) : reach;
  let posts = 0;
  routes.clearPosts(board);
  for (const side of DIRS) {
    if (claimed & (1 << side)) continue;
    let cell = mark;
    for (let away = 1; away <= reach; away++) {
      cell = neighbour(board, cell, side);
      if (cell === NOWHERE || isSolid(board, cell)) break;
      if (board.occupant[cell] !== NOBODY && cell !== man.cell) break;
      if (board.terrain[cell] !== GROUND || routes.blows.has(cell) || (openOnly && isNarrow(board, cell)))
        continue;
      if (endangersComrade(fight, man, cell, opposite(side))) continue;
      routes.addPost(cell, Math.max(0, best - away) * (shoots(man) ? 3 * STEP : 1));
      posts++;
    }
  }
  if (posts > 0) return routes.find(board, man.cell, mark, reach);
  if (distance(board, man.cell, mark) <= RESERVE_DISTANCE)
    return { post: NOWHERE, steps: 0, dir: man.facing };
  for (const side of DIRS) {
    const cell = neighbour(board, mark, side);
    if (cell !== NOWHERE) routes.addPost(cell, 0);
  }
  return { ...routes.find(board, man.cell, mark, 1), post: NOWHERE };
}

/** Gives each man in turn a side of `mark` to himself, while there are sides left. */
function surround(
  fight: Fight,
  men: readonly Actor[],
  mark: number,
  sides: number,
  openOnly: boolean,
): March[] {
  const marches: March[] = [];
  let claimed = sides;
  for (const man of men) {
    const route = routeToPost(fight, man, mark, claimed, openOnly);
    if (route.post !== NOWHERE) claimed |= 1 << towards(fight.board, mark, route.post);
    marches.push({ man, route });
  }
  return marches;
}

/** If only one of them could get at the quarry, the door at which they should all wait for him instead. */
function doorToHold(fight: Fight, marches: readonly March[], quarry: Actor): number {
  const { board } = fight;
  let post = NOWHERE;
  let fighters = 0;
  for (const { man, route } of marches) {
    if (!shoots(man)) fighters++;
    if (route.post === NOWHERE) continue;
    if (post !== NOWHERE || shoots(man)) return NOWHERE;
    post = route.post;
  }
  if (fighters < 2 || post === NOWHERE || !(isNarrow(board, post) || isNarrow(board, quarry.cell)))
    return NOWHERE;
  return doorOf(board, quarry.cell, towards(board, quarry.cell, post));
}

/** The man who would reach the quarry alone next round, if a comrade is near enough to be worth waiting for. */
function tooEarly(marches: readonly March[]): Actor | null {
  let first: Actor | null = null;
  let second = Infinity;
  for (const { man, route } of marches) {
    if (route.post === NOWHERE || shoots(man)) continue;
    if (route.steps === 1 && first === null) first = man;
    else second = Math.min(second, route.steps);
  }
  return second > 1 && second <= 1 + PATIENCE ? first : null;
}

/** Chooses for all who hunt one quarry. Each faces him already. */
export function commandBand(fight: Fight, band: readonly Actor[], quarry: Actor): void {
  const { board } = fight;
  const movers: Actor[] = [];
  const resting: Actor[] = [];
  let sides = 0;
  routes.beginBand(board);
  for (const man of band) {
    const away = distance(board, man.cell, quarry.cell);
    const ready = hasBreath(man) && cooldownOf(fight, man, 0) === 0;
    if (!ready && away <= (shoots(man) ? SHOOTING_DISTANCE : 1)) resting.push(man);
    else if (shoots(man) && away === 1 && backOff(fight, man, quarry)) continue;
    else if (ready && attack(fight, man, quarry)) sides |= 1 << opposite(man.aim);
    else {
      // Nearest first, so that the far ones do the going round.
      let at = movers.length;
      for (; at > 0 && distance(board, movers[at - 1].cell, quarry.cell) > away; at--)
        movers[at] = movers[at - 1];
      movers[at] = man;
    }
  }
  for (const man of resting) backOff(fight, man, quarry);

  let marches = surround(fight, movers, quarry.cell, sides, false);
  const door = sides === 0 ? doorToHold(fight, marches, quarry) : NOWHERE;
  if (door !== NOWHERE) {
    routes.beginBand(board);
    marches = surround(fight, movers, door, 0, true);
  }
  const early = sides === 0 && door === NOWHERE ? tooEarly(marches) : null;
  for (const { man, route } of marches) {
    if (route.steps === 0 || man === early) continue;
    if (route.post === NOWHERE && distance(board, man.cell, quarry.cell) <= RESERVE_DISTANCE) continue;
    step(fight, man, route.dir);
  }
}

/** One who hunts nobody walks to his errand, and gives it up when he can get no nearer. */
export function runErrand(fight: Fight, man: Actor): void {
  const route = routes.lead(fight.board, man.cell, man.errand);
  if (route.steps > 0 && step(fight, man, route.dir)) return;
  if (route.steps <= 2) man.errand = NOWHERE;
}
