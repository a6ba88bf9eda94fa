import { emptyBoard, NOBODY, NOWHERE, WALL } from '../../board/board';
import { type Actor, emptyFight, type Fight, isHostile, isStanding } from '../../tactics/fight';
import { bearingOfExit } from '../bearing';
import { cellsWithin } from '../blast';
import { isDeedDone } from '../deed';
import { REEDS, TERRAIN_OF } from '../features';
import type { Deed } from '../land/land';
import type { Pile } from '../night';
import type { Raid } from '../raid';

/** All that the screen tells a player. The bot chooses from this alone. */
export interface View {
  /** The ground that he knows and the people whom he sees. He is the first of them. It is only to be read. */
  readonly fight: Fight;
  readonly known: Uint8Array;
  readonly inSight: readonly number[];
  readonly piles: ReadonlyMap<number, Pile>;
  /** The cells that are marked as about to be hit by an engine. */
  readonly marked: readonly number[];
  readonly bearing: readonly [number, number];
  /** The deed that is still to do. */
  readonly deed: Deed | null;
  readonly cash: number;
  readonly fee: number;
}

export function foesIn(fight: Fight): Actor[] {
  return fight.actors.filter((other) => isHostile(fight, fight.actors[fight.player], other));
}

/** Keeps a view of one attempt at a stage up to date. */
export class Lookout {
  private readonly fight: Fight;

  constructor(private readonly game: Raid) {
    const { rules, board, foes, earshot } = game.fight;
    this.fight = emptyFight(rules, emptyBoard(board.width, board.height), foes, earshot);
    this.fight.board.terrain.fill(WALL);
    this.fight.cover = new Uint8Array(board.terrain.length);
    this.fight.player = 0;
  }

  view(): View {
    const { game, fight } = this;
    const { night, sight } = game;
    this.noteGround();
    this.notePeople();
    const { radius } = game.setup.rules.blast;
    return {
      fight,
      known: sight.known,
      inSight: sight.cells,
      piles: new Map([...night.piles].filter(([cell]) => sight.sees(cell))),
      marked: night.engines.flatMap(({ target }) =>
        target === NOWHERE ? [] : cellsWithin(fight.board, target, radius).filter((cell) => sight.sees(cell)),
      ),
      bearing: bearingOfExit(game),
      deed: isDeedDone(night) ? null : night.land.deed,
      cash: night.pack.cash,
      fee: night.plan.fee,
    };
  }

  private noteGround(): void {
    const { board, cover } = this.fight;
    const { known, cells } = this.game.sight;
    for (const cell of cells) {
      board.terrain[cell] = TERRAIN_OF[known[cell]];
      if (cover) cover[cell] = Number(known[cell] === REEDS);
    }
  }

  private notePeople(): void {
    const { fight, game } = this;
    for (const { cell } of fight.actors) fight.board.occupant[cell] = NOBODY;
    fight.actors.length = 0;
    fight.order = null;
    fight.round = game.fight.round;
    for (const actor of game.fight.actors) {
      if (!isStanding(actor) || !game.sight.sees(actor.cell)) continue;
      const id = fight.actors.length;
      const hunting = actor.quarry === game.fight.player || game.night.duties[actor.id].chasing;
      fight.actors.push({ ...actor, id, quarry: hunting ? fight.player : NOBODY, errand: NOWHERE });
      fight.board.occupant[actor.cell] = id;
    }
  }
}
