import type { Battle } from '../../../shared/battle/battle';
import type { Commander } from '../../../shared/battle/commander';
import { type Formation, type Soldier, soldierBeside } from '../../../shared/battle/field';
import { isInBox } from '../../../shared/battle/forming';
import { NOBODY, NOWHERE, xOf, yOf } from '../../../shared/board/board';
import { type Dir, DX, DY, EAST, NORTH, SOUTH, WEST } from '../../../shared/board/direction';
import { SEATS } from '../../../shared/bus/input';
import { liveryOf, mix, type Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { type Figures, Pose } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { angleOf, closing, lerp, TAU } from '../parts/maths';
import type { Rhythm } from './rhythm';

/** How far a formation's plate stops short of its cells, so that two which touch are still seen as two. */
const INSET = 0.09;
const RIM = 0.11;

/** What the players have asked for: formations, headings, the hand, the box and the standards. */
export class Orders {
  private readonly pose = new Pose();
  private readonly liveries: { main: Rgb; light: Rgb; bright: Rgb }[];
  /** Where each flag is on its way to its standard's cell. */
  private readonly flagSpots = SEATS.map(() => ({ x: NaN, z: NaN, scale: 1.1 }));

  constructor(
    private readonly battle: Battle,
    private readonly kit: Kit,
    private readonly flags: readonly Figures[],
    private readonly rhythm: Rhythm,
  ) {
    this.liveries = SEATS.map((side) => {
      const { main, light } = liveryOf(kit.colours, side);
      return { main, light, bright: mix(light, kit.colours.paper, 0.4) };
    });
  }

  draw(frame: Readonly<Frame>): void {
    const { field, commanders } = this.battle;
    const { formations } = field;
    for (let i = 0; i < formations.length; i++) {
      const { members } = formations[i];
      for (let m = 0; m < members.length; m++) this.plate(members[m]);
    }
    for (let i = 0; i < formations.length; i++) this.heading(formations[i]);
    for (let side = 0; side < 2; side++) {
      if (commanders[side].gesture === 'box') this.box(commanders[side]);
      this.standard(commanders[side], frame);
    }
  }

  private isInHand(formation: Formation): boolean {
    return this.battle.commanders[formation.side].hand === formation.id;
  }

  private hasComrade(soldier: Soldier, dir: Dir): boolean {
    return soldierBeside(this.battle.field, soldier, dir)?.formation === soldier.formation;
  }

  /** Leaves `pose` at the soldier's feet. */
  private locate({ cell, from }: Soldier): Pose {
    const { board } = this.battle.field;
    const pose = this.pose.reset(xOf(board, cell), yOf(board, cell));
    if (from === NOWHERE) return pose;
    pose.x += (xOf(board, from) - xOf(board, cell)) * this.rhythm.lag;
    pose.z += (yOf(board, from) - yOf(board, cell)) * this.rhythm.lag;
    return pose;
  }

  /** His part of the plate on which his formation stands. Only the one in hand is bright, and has a rim. */
  private plate(soldier: Soldier): void {
    const { ground } = this.kit;
    const { x, z } = this.locate(soldier);
    const inHand = this.isInHand(soldier.formation);
    const { main, bright } = this.liveries[soldier.side];
    const inset = inHand ? 0 : INSET;
    const left = x - (this.hasComrade(soldier, WEST) ? 0.5 : 0.5 - inset);
    const right = x + (this.hasComrade(soldier, EAST) ? 0.5 : 0.5 - inset);
    const top = z - (this.hasComrade(soldier, NORTH) ? 0.5 : 0.5 - inset);
    const bottom = z + (this.hasComrade(soldier, SOUTH) ? 0.5 : 0.5 - inset);
    ground
      .put(GLYPH.solid, inHand ? bright : main)
      .at((left + right) / 2, 0.02, (top + bottom) / 2)
      .size(right - left, bottom - top)
      .alpha(inHand ? 0.72 : 0.24);
    if (!inHand) return;
    for (let dir = 0; dir < 4; dir++) {
      if (this.hasComrade(soldier, dir as Dir)) continue;
      ground
        .put(GLYPH.solid, main)
        .at(x + DX[dir] * (0.5 + RIM / 2), 0.02, z + DY[dir] * (0.5 + RIM / 2))
        .size(RIM, 1 + 2 * RIM)
        .turn(angleOf(dir));
    }
  }

  /** Chevrons run ahead of a marching formation. They follow the order, not the soldiers, so they show at once. */
  private heading(formation: Formation): void {
    const { members, heading, marching, side } = formation;
    if (!marching) return;
    const inHand = this.isInHand(formation);
    const { main } = this.liveries[side];
    const size = inHand ? 0.9 : 0.62;
    for (let m = 0; m < members.length; m++) {
      const ahead = soldierBeside(this.battle.field, members[m], heading);
      const turning = heading !== members[m].facing;
      if (ahead && (ahead.formation === formation || (ahead.side !== side && !turning))) continue;
      const { x, z } = this.locate(members[m]);
      // Where the ground is hidden, by a neighbour or by the formation itself, a new order goes on top.
      const reach = heading === NORTH && !ahead ? 1.75 : inHand ? 1.1 : 0.95;
      (turning ? this.kit.signs : this.kit.ground)
        .put(GLYPH.chevron, inHand ? this.kit.colours.paper : main)
        .at(x + DX[heading] * reach, 0.03, z + DY[heading] * reach)
        .size(size * 0.8, size)
        .turn(angleOf(heading));
    }
  }

  private box({ side, anchor, standard }: Commander): void {
    const { board, formations } = this.battle.field;
    const { ground, signs, colours } = this.kit;
    const { main, light } = this.liveries[side];
    const x = (xOf(board, anchor) + xOf(board, standard) + 1) / 2;
    const z = (yOf(board, anchor) + yOf(board, standard) + 1) / 2;
    const width = Math.abs(xOf(board, anchor) - xOf(board, standard)) + 1;
    const depth = Math.abs(yOf(board, anchor) - yOf(board, standard)) + 1;
    ground.put(GLYPH.solid, light).at(x, 0.03, z).size(width, depth).alpha(0.5);
    for (let dir = 0; dir < 4; dir++) {
      ground
        .put(GLYPH.solid, main)
        .at(x + (DX[dir] * width) / 2, 0.03, z + (DY[dir] * depth) / 2)
        .size(0.16, (dir & 1 ? depth : width) + 0.16)
        .turn(angleOf(dir));
    }
    for (let i = 0; i < formations.length; i++) {
      const { members } = formations[i];
      for (let m = 0; m < members.length; m++) {
        if (members[m].side !== side || !isInBox(board, members[m].cell, anchor, standard)) continue;
        const pose = this.locate(members[m]);
        signs.put(GLYPH.plus, colours.paper).at(pose.x, 1.35, pose.z).size(0.5, 0.5);
      }
    }
  }

  /** The brackets are on the cell at once; the flag hurries after them. */
  private standard({ side, standard }: Commander, frame: Readonly<Frame>): void {
    const { board } = this.battle.field;
    const spot = this.flagSpots[side];
    const pose = this.pose.reset(xOf(board, standard), yOf(board, standard));
    const size = 1.4 + 0.08 * Math.sin((frame.now / 1000) * TAU);
    this.kit.ground
      .put(GLYPH.tile, this.liveries[side].main)
      .at(pose.x, 0.04, pose.z)
      .size(1.15, 1.15)
      .alpha(0.85);
    this.kit.ground.put(GLYPH.brackets, this.kit.colours.paper).at(pose.x, 0.04, pose.z).size(size, size);
    const ease = closing(frame.elapsed, 45);
    spot.x = Number.isNaN(spot.x) ? pose.x : lerp(spot.x, pose.x, ease);
    spot.z = Number.isNaN(spot.z) ? pose.z : lerp(spot.z, pose.z, ease);
    pose.lean = Math.max(-0.3, Math.min(0.3, (spot.x - pose.x) * 0.4));
    pose.x = spot.x;
    pose.z = spot.z;
    pose.yaw = 0.16 * Math.sin(frame.now / 330 + side * 2);

    pose.glow = 1;
    // It stands tall in the open, and hides less of a crowd.
    spot.scale = lerp(spot.scale, board.occupant[standard] === NOBODY ? 1.25 : 1, ease);
    pose.scale = spot.scale;
    this.flags[side].add(pose);
  }
}
