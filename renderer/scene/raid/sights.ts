import { NOWHERE, xOf, yOf } from '../../../shared/board/board';
import { SOUTH } from '../../../shared/board/direction';
import { eachWithin } from '../../../shared/raid/blast';
import { isDeedDone } from '../../../shared/raid/deed';
import {
  ASHES,
  BALLISTA,
  BARRICADE,
  CHEST,
  FIRE,
  JAR,
  MERCENARY,
  MERCHANT,
  TORCH,
} from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { UNSEEN } from '../../../shared/raid/sight';
import { isWithin } from '../../../shared/tactics/geometry';
import { mix, type Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { type Figures, Pose, UPRIGHT } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { angleOf, chance } from '../parts/maths';
import { BEARINGS, costume } from '../tactics/costumes';
import { cellsUnderFire } from './threats';
import { TORCH_HEIGHT } from './works';

type Kind =
  | 'fire'
  | 'torch'
  | 'merchant'
  | 'mercenary'
  | 'goal'
  | 'way'
  | 'cash'
  | 'weapon'
  | 'oil'
  | 'covered'
  | 'doomed'
  | 'firefly'
  | 'embers';

interface Thing {
  readonly kind: Kind;
  readonly x: number;
  readonly z: number;
  /** From 0 to 1, so that no two move in step. */
  readonly phase: number;
}

/** Fires are drawn this far off, if they have ever been seen. */
const HORIZON = 15;

/** All that is drawn afresh on each frame and is no fighter: flames, spoils, dealers, and the signs of the deed and of engines. */
export class Sights {
  private things: Thing[] = [];
  private listed: readonly number[] | null = null;
  private readonly pose = new Pose();
  private readonly merchant: Figures;
  private readonly mercenary: Figures;
  private readonly orange: Rgb;
  private readonly yellow: Rgb;

  constructor(
    private readonly game: Raid,
    private readonly kit: Kit,
  ) {
    const { colours, fine } = kit;
    this.merchant = kit.figures('merchant', () => costume('slinger', 'club', colours, fine));
    this.mercenary = kit.figures('mercenary', () => costume('spearman', 'spear', colours, fine));
    this.orange = mix(colours.terracotta, colours.danger, 0.35);
    this.yellow = mix(colours.danger, colours.paper, 0.55);
  }

  draw(frame: Readonly<Frame>): void {
    if (this.listed !== this.game.sight.cells) this.list();
    for (let i = 0; i < this.things.length; i++) {
      const thing = this.things[i];
      if (thing.kind === 'fire' || thing.kind === 'torch') this.drawFlame(thing, frame);
      else if (thing.kind === 'merchant' || thing.kind === 'mercenary') this.drawDealer(thing, frame);
      else this.drawSign(thing, frame);
    }
  }

  private list(): void {
    const { sight, night, fight } = this.game;
    const { board } = fight;
    this.listed = sight.cells;
    this.things = [];
    const add = (kind: Kind, cell: number): void => {
      this.things.push({
        kind,
        x: xOf(board, cell) + 0.5,
        z: yOf(board, cell) + 0.5,
        phase: chance(cell, 0, 1),
      });
    };
    const done = isDeedDone(night);
    const goal = done
      ? UNSEEN
      : {
          barricade: BARRICADE,
          ballista: BALLISTA,
          mercenary: night.pack.cash < night.plan.fee ? CHEST : MERCENARY,
        }[night.land.deed];
    eachWithin(board, sight.eye, HORIZON, (cell) => {
      const held = sight.known[cell];
      if (held === UNSEEN) return;
      if (held === FIRE || held === TORCH) add(held === FIRE ? 'fire' : 'torch', cell);
      else if (held === goal) add('goal', cell);
      if (held === MERCHANT || held === MERCENARY) add(held === MERCHANT ? 'merchant' : 'mercenary', cell);
      if (done && (cell === night.land.gate || cell === night.land.exit)) add('way', cell);
      if (!sight.sees(cell)) return;
      const pile = night.piles.get(cell);
      if (pile) add(pile.weapons.length > 0 ? 'weapon' : 'cash', cell);
      else if (held === ASHES) add('embers', cell);
      else if (held === JAR) add('oil', cell);
      else if (fight.cover?.[cell] && chance(cell, 0, 2) < 0.1) add('firefly', cell);
    });
    // A ballista that he has never seen gives itself away only by taking aim.
    for (const engine of night.engines.filter(
      ({ cell, target }) => target !== NOWHERE || sight.known[cell] !== UNSEEN,
    ))
      for (const cell of cellsUnderFire(night, engine))
        if (sight.known[cell] !== UNSEEN && isWithin(board, sight.eye, cell, HORIZON))
          add(engine.target === NOWHERE ? 'covered' : 'doomed', cell);
  }

  private drawFlame({ kind, x, z, phase }: Thing, { now }: Readonly<Frame>): void {
    const { air } = this.kit;
    const size = kind === 'fire' ? 1 : 0.6;
    const y = kind === 'fire' ? 0.3 : TORCH_HEIGHT + 0.1;
    const lick = Math.sin(now / 110 + phase * 40);
    const sway = 0.14 * Math.sin(now / 230 + phase * 90);
    air
      .put(GLYPH.glow, this.orange)
      .at(x, y + 0.7, z + 0.5)
      .size(2.8 * size, 2.8 * size)
      .alpha(0.45);
    air
      .put(GLYPH.flame, this.orange)
      .at(x, y + 0.25 * size, z + 0.1)
      .size(0.9 * size, (1.05 + 0.12 * lick) * size)
      .turn(sway);
    air
      .put(GLYPH.flame, this.yellow)
      .at(x, y + 0.1 * size, z + 0.14)
      .size(0.5 * size, (0.6 - 0.08 * lick) * size)
      .turn(-sway);
    for (let spark = 0; spark < 3 * size; spark++) {
      const age = (now / 1500 + phase + spark * 0.37) % 1;
      air
        .put(GLYPH.dot, this.yellow)
        .at(x + 0.25 * Math.sin(age * 5 + spark * 2) * age, y + 0.4 + age * 2 * size, z)
        .size(0.08, 0.08)
        .alpha(1 - age);
    }
  }

  private drawDealer({ kind, x, z }: Thing, { now }: Readonly<Frame>): void {
    const { signs, colours } = this.kit;
    const pose = this.pose.reset(x - 0.5, z - 0.4);
    pose.yaw = angleOf(SOUTH);
    pose.lean = -0.3;
    pose.scale = BEARINGS.spearman.scale;
    pose.raise = UPRIGHT;
    pose.tint = colours.paper;
    (kind === 'merchant' ? this.merchant : this.mercenary).add(pose);
    signs
      .put(GLYPH.coin, colours.danger)
      .at(x + 0.42, 1 + 0.08 * Math.sin(now / 300), z)
      .size(0.5, 0.5);
  }

  private drawSign({ kind, x, z, phase }: Thing, { now }: Readonly<Frame>): void {
    const { ground, air, signs, colours } = this.kit;
    const bob = Math.sin(now / 300 + phase * 6);
    if (kind === 'goal') {
      signs
        .put(GLYPH.arrow, colours.danger)
        .at(x, 2.1 + 0.2 * bob, z)
        .size(0.75, 0.75)
        .turn(angleOf(SOUTH));
    } else if (kind === 'way') {
      ground.put(GLYPH.glow, this.yellow).at(x, 0.03, z).size(3, 3).alpha(0.7);
      signs
        .put(GLYPH.chevron, colours.danger)
        .at(x, 0.1, z + 0.1 * bob)
        .size(0.6, 0.75)
        .turn(-angleOf(SOUTH));
    } else if (kind === 'cash' || kind === 'weapon') {
      ground.put(GLYPH.glow, this.yellow).at(x, 0.03, z).size(1.4, 1.4).alpha(0.45);
      const size = kind === 'cash' ? 0.45 : 0.8;
      air
        .put(kind === 'cash' ? GLYPH.coin : GLYPH.blade, kind === 'cash' ? colours.danger : colours.paper)
        .at(x, 0.35 + 0.06 * bob, z + 0.1)
        .size(size, size);
    } else if (kind === 'oil') {
      signs
        .put(GLYPH.flame, this.orange)
        .at(x, 0.45, z + 0.3)
        .size(0.36, 0.36);
    } else if (kind === 'embers') {
      for (let i = 1; i < 4; i++)
        ground
          .put(GLYPH.spark, this.orange)
          .at(x + 0.36 * Math.sin(phase * 90 * i), 0.03, z + 0.36 * Math.sin(phase * 57 * i))
          .size(0.24, 0.24)
          .alpha(0.6 + 0.35 * Math.sin(now / 500 + i * 2 + phase * 20));
    } else if (kind === 'firefly') {
      const slow = now / 1300 + phase * 30;
      air
        .put(GLYPH.glow, this.yellow)
        .at(x + 0.5 * Math.sin(slow), 1.1 + 0.25 * Math.sin(slow * 1.7), z)
        .size(0.26, 0.26)
        .alpha(0.55 + 0.45 * Math.sin(slow * 2.3));
    } else {
      if (kind === 'doomed')
        ground.put(GLYPH.tile, colours.terracotta).at(x, 0.02, z).size(1.1, 1.1).alpha(0.6);
      ground
        .put(GLYPH.hazard, colours.danger)
        .at(x, 0.02, z)
        .size(1.12, 1.12)
        .alpha(kind === 'doomed' ? 1 : 0.45);
    }
  }
}
