import { BREAKABLE, GROUND, neighbour, NOWHERE, xOf, yOf } from '../../board/board';
import { type Dir, SOUTH } from '../../board/direction';
import type { Actor, Fight } from '../../tactics/fight';
import { distance, inSight, towards } from '../../tactics/geometry';
import { watches } from '../../tactics/mind/senses';
import { cellsWithin } from '../blast';
import {
  BALLISTA,
  BARRICADE,
  CHEST,
  CRATE,
  EXIT,
  JAR,
  MERCENARY,
  MERCHANT,
  TERRAIN_OF,
  WAY_OUT,
} from '../features';
import { floodFrom } from '../flood';
import { UNSEEN } from '../sight';
import { foesIn, type View } from './view';

/** How much nearer to the exit than ever before he plans to get. */
const HORIZON = 14;
/** How far he goes out of his way for spoils, for a merchant, and in search of the deed. */
const GREED = 4;
const TRADE = 14;
const SEARCH = 12;
/** A wary bot leaves alone the spoils that are this near to a foe. */
const GUARDED = 7;
/** After more visits than this to one cell, he keeps to his goal for so many rounds. */
const DITHERING = 3;
const RESOLVE = 12;
const SPENDING_MONEY = 25;
/** The rounds for which he keeps clear of ground that he has seen a sentry watch, and of that round a man on the move. */
const MEMORY = { sentry: 40, walker: 3 };

const TOLL = { step: 2, unseen: 3, breaking: 4, behind: 6, occupied: 12, watched: 18, marked: 40 };
const DEEDS = { barricade: BARRICADE, ballista: BALLISTA, mercenary: MERCENARY };

type Goal = (cell: number) => boolean;

/** Chooses where to go in one attempt at a stage, and the way there. */
export class Wayfinder {
  /** Set once he has been to the merchant. */
  traded = false;
  private first: { readonly x: number; readonly y: number; readonly bearing: View['bearing'] } | null = null;
  private exit = NOWHERE;
  /** Whether he has seen it. */
  private sure = false;
  private nearest = Infinity;
  /** The goal that he keeps to once he has found himself dithering. */
  private resolve = { cell: NOWHERE, until: 0 };
  private readonly spoils = new Set<number>();
  private readonly spurned = new Set<number>();
  /** How often he has stood in each cell. Going back costs more each time, so he never paces to and fro for long. */
  private readonly trodden = new Map<number, number>();
  /** The round until which he takes each cell to be watched. */
  private readonly watched = new Map<number, number>();

  /** One who is not `wary` walks under the eyes of sentries. */
  constructor(private readonly wary: boolean) {}

  /** The first steps of his way; none if he knows of no way. */
  plan(view: View, hunted: boolean): Dir[] {
    const { board, actors, round } = view.fight;
    const from = actors[0].cell;
    this.remember(view, from);
    const tolls = this.dangers(view);
    for (const goal of this.goals(view, from, hunted)) {
      const toll = (cell: number): number => {
        const ground = groundToll(view.known[cell]);
        if (ground === 0) return Number(goal(cell));
        return ground + (tolls.get(cell) ?? 0) + (cell < this.exit - board.width ? TOLL.behind : 0);
      };
      const { back, end } = floodFrom(board, from, toll, (cell) => cell !== from && goal(cell));
      if (end === NOWHERE) continue;
      if ((this.trodden.get(from) ?? 0) > DITHERING && round >= this.resolve.until)
        this.resolve = { cell: end, until: round + RESOLVE };
      const way: Dir[] = [];
      for (let cell = end; cell !== from; cell = back[cell]) way.push(towards(board, back[cell], cell));
      // A step that keeps failing, such as into a wall of shields that his spear strikes, must grow dearer too.
      if ((this.trodden.get(from) ?? 0) > RESOLVE) this.tread(neighbour(board, from, way[way.length - 1]));
      return way.reverse();
    }
    return [];
  }

  private tread(cell: number): void {
    this.trodden.set(cell, (this.trodden.get(cell) ?? 0) + 1);
  }

  private remember(view: View, from: number): void {
    this.tread(from);
    for (const cell of view.inSight) {
      const pile = view.piles.get(cell);
      if (view.known[cell] === CRATE || (pile && (pile.cash > 0 || !this.trodden.has(cell))))
        this.spoils.add(cell);
      else this.spoils.delete(cell);
    }
    const seen = view.inSight.find((cell) => view.known[cell] === EXIT);
    if (seen !== undefined) [this.exit, this.sure] = [seen, true];
    if (!this.sure) this.guessExit(view, from);
  }

  /** Two sightings of the arrow from different places cross at the exit. */
  private guessExit(view: View, from: number): void {
    const { board } = view.fight;
    const [x, y, [east, south]] = [xOf(board, from), yOf(board, from), view.bearing];
    const first = (this.first ??= { x, y, bearing: view.bearing });
    const cross = east * first.bearing[1] - south * first.bearing[0];
    const crossed = Math.abs(cross) > 40_000;
    if (!crossed && this.exit !== NOWHERE && distance(board, from, this.exit) > HORIZON / 2) return;
    const along = crossed
      ? ((first.x - x) * first.bearing[1] - (first.y - y) * first.bearing[0]) / cross
      : 0.02;
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.round(value)));
    const exit =
      within(y + south * along, board.height) * board.width + within(x + east * along, board.width);
    if (this.exit === NOWHERE || distance(board, exit, this.exit) > 3) this.nearest = Infinity;
    this.exit = exit;
  }

  private *goals(view: View, from: number, hunted: boolean): Generator<Goal> {
    const { known, deed, cash, fee } = view;
    const { board } = view.fight;
    const isNear = (cell: number, steps: number): boolean => distance(board, from, cell) <= steps;
    const { resolve } = this;
    // Neither a deal nor a step into a river takes a round, so such a resolve would never run out.
    if (resolve.cell === from || groundToll(known[resolve.cell]) === 0) resolve.until = 0;
    if (view.fight.round < resolve.until) yield (cell) => cell === resolve.cell;
    const needy = deed === 'mercenary' && cash < fee;
    const dithering = (this.trodden.get(from) ?? 0) > DITHERING;
    const rich = !this.traded && cash >= SPENDING_MONEY && !hunted;
    const stall = rich ? known.indexOf(MERCHANT) : NOWHERE;
    if (stall !== NOWHERE && !dithering && isNear(stall, TRADE)) yield (cell) => cell === stall;
    const isGuarded = (cell: number): boolean =>
      this.wary && foesIn(view.fight).some((foe) => distance(board, foe.cell, cell) <= GUARDED);
    const finds = [...this.spoils].filter(
      (cell) => cell !== from && isNear(cell, GREED) && !this.spurned.has(cell) && !isGuarded(cell),
    );
    if (dithering) for (const cell of finds) this.spurned.add(cell);
    if (!hunted && finds.length > 0) yield (cell) => finds.includes(cell);

    const wanted = deed === null ? WAY_OUT : needy ? CHEST : DEEDS[deed];
    if (known.includes(wanted)) yield (cell) => known[cell] === wanted;
    this.nearest = Math.min(this.nearest, distance(board, from, this.exit));
    if (needy && this.nearest <= SEARCH && this.spoils.size > 0) yield (cell) => this.spoils.has(cell);
    const reach = Math.max(SEARCH, this.nearest - HORIZON);
    const away = (cell: number): number => distance(board, cell, this.exit);
    if (this.nearest > SEARCH) yield (cell) => away(cell) <= reach && groundToll(known[cell]) > 0;
    // A gate faces south, so that is the side to search.
    const isBefore = (cell: number): boolean => yOf(board, cell) > yOf(board, this.exit);
    if (deed === null) yield (cell) => away(cell) <= 2 && isBefore(cell) && groundToll(known[cell]) > 0;
    yield (cell) => known[cell] === UNSEEN && away(cell) <= SEARCH && isBefore(cell);
    yield (cell) => known[cell] === UNSEEN;
  }

  /** A man on the move may look any way next. */
  private noteWatch(fight: Fight, foe: Actor): void {
    const walks = foe.action !== 'wait';
    const until = fight.round + (walks ? MEMORY.walker : MEMORY.sentry);
    for (const cell of cellsWithin(fight.board, foe.cell, foe.unit.sight + Number(walks)))
      if (walks ? inSight(fight, foe.cell, cell) : watches(fight, foe, cell))
        this.watched.set(cell, Math.max(until, this.watched.get(cell) ?? 0));
  }

  private dangers({ fight, known, marked }: View): Map<number, number> {
    const tolls = new Map<number, number>();
    const charge = (cell: number, toll: number): unknown => tolls.set(cell, (tolls.get(cell) ?? 0) + toll);
    for (const cell of marked) charge(cell, TOLL.marked);
    for (const foe of foesIn(fight)) {
      charge(foe.cell, TOLL.occupied);
      if (this.wary && foe.quarry !== fight.player) this.noteWatch(fight, foe);
    }
    for (const [cell, until] of this.watched) {
      if (fight.round < until) charge(cell, TOLL.watched);
      else this.watched.delete(cell);
    }
    for (const [cell, times] of this.trodden) charge(cell, Math.min(TOLL.marked, times * TOLL.step));
    const ballista = known.indexOf(BALLISTA);
    for (let cell = ballista, flown = 0; cell !== NOWHERE && flown < SEARCH; flown++)
      charge((cell = neighbour(fight.board, cell, SOUTH)), TOLL.marked);
    return tolls;
  }
}

function groundToll(feature: number): number {
  if (feature === UNSEEN) return TOLL.unseen;
  if (TERRAIN_OF[feature] === GROUND) return TOLL.step;
  return TERRAIN_OF[feature] === BREAKABLE && feature !== JAR ? TOLL.breaking : 0;
}
