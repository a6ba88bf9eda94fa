import { type Board, emptyBoard, GROUND, NOBODY, NOWHERE, xOf, yOf } from '../../board/board';
import { below, between, type Random } from '../../game/random';
import type { TacticsRules } from '../../tactics/rules';
import { TERRAIN_OF } from '../features';
import type { StagePlan } from '../setup';
import type { Emplacement, Post } from './land';

/** A rectangle of cells; `right` and `bottom` are its last column and row. */
export interface Lot {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A stage while it is being laid out. */
export class Draft {
  /** For its shape, and for who stands where. */
  readonly board: Board;
  readonly features: Uint8Array;
  /** Non-zero in the cells of a place, which nothing later may change. */
  readonly built: Uint8Array;
  readonly lots: Lot[] = [];
  readonly posts: Post[] = [];
  readonly engines: Emplacement[] = [];
  start = NOWHERE;

  constructor(
    readonly plan: StagePlan,
    readonly tactics: TacticsRules,
    readonly random: Random,
    readonly width: number,
    readonly height: number,
  ) {
    this.board = emptyBoard(width, height);
    this.features = new Uint8Array(width * height);
    this.built = new Uint8Array(width * height);
  }

  /** NOWHERE off the map. */
  at(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? NOWHERE : y * this.width + x;
  }

  /** Does nothing off the map or in a place. */
  paint(x: number, y: number, feature: number): void {
    const cell = this.at(x, y);
    if (cell !== NOWHERE && !this.built[cell]) this.features[cell] = feature;
  }

  isFree(cell: number): boolean {
    return TERRAIN_OF[this.features[cell]] === GROUND && this.board.occupant[cell] === NOBODY;
  }

  post(post: Post): void {
    this.board.occupant[post.cell] = this.posts.push(post);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[below(this.random, items.length)];
  }

  /** A free cell outside any place, near another if it can find one there. */
  openCellNear(cell: number, radius: number): number {
    const { board, random } = this;
    for (let tries = 0; tries < 60; tries++) {
      const reach = radius + (tries >> 3);
      const x = xOf(board, cell) + between(random, -reach, reach);
      const near = this.at(x, yOf(board, cell) + between(random, -reach, reach));
      if (near !== NOWHERE && !this.built[near] && this.isFree(near)) return near;
    }
    return NOWHERE;
  }
}

export function eachIn(lot: Lot, visit: (x: number, y: number) => void): void {
  for (let y = lot.top; y <= lot.bottom; y++) for (let x = lot.left; x <= lot.right; x++) visit(x, y);
}

export function grown({ left, top, right, bottom }: Lot, by: number): Lot {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}
