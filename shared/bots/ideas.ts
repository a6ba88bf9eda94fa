import { type Field, type Formation, forwardOf, isAdvancing } from '../battle/field';
import { linedUp } from '../battle/forming';
import { heartOf } from '../battle/hand';
import { xOf, yOf } from '../board/board';
import { type Dir, DX, DY, NORTH, opposite, SOUTH, turned } from '../board/direction';
import { boxRound, canReachGoal, peel, wayToGoal } from './navigate';
import { formStep, IN_HAND, type Step, steerStep } from './step';
import type { Timetable } from './timetable';

/** A few orders for one formation. */
export type Idea = readonly Step[];

interface Extent {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where a formation will be after `beats` if nothing stops it. */
function extentOf(field: Field, { members, marching, heading }: Formation, beats: number): Extent {
  const extent = { left: field.board.width, right: 0, top: field.board.height, bottom: 0 };
  const moving = marching && members[0].from !== members[0].cell ? beats : 0;
  for (const { cell } of members) {
    const x = xOf(field.board, cell) + DX[heading] * moving;
    const y = yOf(field.board, cell) + DY[heading] * moving;
    extent.left = Math.min(extent.left, x);
    extent.right = Math.max(extent.right, x);
    extent.top = Math.min(extent.top, y);
    extent.bottom = Math.max(extent.bottom, y);
  }
  return extent;
}

function firstBeat(timetable: Timetable, id: number, dir: Dir): number {
  return timetable.schedule([steerStep(id, dir)])[0].beat;
}

/** Going on, forming up and standing fast: what any player thinks of. */
export function plainIdeas(field: Field, timetable: Timetable, formation: Formation): Idea[] {
  const { id, side, marching } = formation;
  const forward = forwardOf(side);
  const ideas: Idea[] = [];
  const way = wayToGoal(field, formation, firstBeat(timetable, id, turned(forward, 1)));
  if (way.length > 0)
    ideas.push(
      way[0].dir === forward && !marching ? [steerStep(id, forward), ...way.slice(1, 3)] : way.slice(0, 3),
    );
  if (!isAdvancing(formation) && way[0]?.dir !== forward) ideas.push([steerStep(id, forward)]);
  if (linedUp(field, formation).length > 1) {
    ideas.push([formStep(id), steerStep(id, forward)]);
    if (!marching) ideas.push([formStep(id)]);
  }
  if (!canReachGoal(field, formation.members))
    ideas.push([peel(field, formation, timetable.commander.standard), steerStep(IN_HAND, forward)]);
  return ideas;
}

/** Boxing all who wait, so that one order sends them. */
export function musterIdeas(field: Field, timetable: Timetable, own: readonly Formation[]): Idea[] {
  const halted = own.filter(({ marching }) => !marching);
  if (halted.length < 2) return [];
  const hearts = halted.map((formation) => heartOf(field, formation));
  const box = boxRound(field, hearts, timetable.commander.standard);
  return [[box, steerStep(IN_HAND, forwardOf(halted[0].side))]];
}

/** Stepping into an enemy's way or out of it, and falling on his flank or turning to face him. */
export function fightingIdeas(
  field: Field,
  timetable: Timetable,
  formation: Formation,
  reach: number,
): Idea[] {
  const { id, side, marching, heading } = formation;
  const forward = forwardOf(side);
  const start = firstBeat(timetable, id, turned(forward, 1));
  const ideas = new Map<number, Idea>();
  const swerve = (dir: Dir, wait: number, beats: number): void => {
    if (beats < 1 || beats > reach) return;
    const turn = steerStep(id, dir, start + wait);
    ideas.set((wait * 32 + beats) * 4 + dir, [turn, steerStep(id, forward, start + wait + beats)]);
  };
  const own = extentOf(field, formation, start - field.beat);
  let near = false;
  for (const enemy of field.formations) {
    if (enemy.side === side) continue;
    const theirs = extentOf(field, enemy, start - field.beat);
    const gap = DX[forward] > 0 ? theirs.left - own.right : own.left - theirs.right;
    const down = theirs.top - own.bottom;
    const up = own.top - theirs.bottom;
    const apart = Math.max(down, up);
    near ||= Math.abs(gap) <= 4 && apart <= 3;
    if (gap > 0 && apart <= 0) {
      swerve(NORTH, 0, 1 - down);
      swerve(SOUTH, 0, 1 - up);
    }
    if (gap > 0) {
      const offset = Math.trunc((theirs.top + theirs.bottom - own.top - own.bottom) / 2);
      swerve(offset > 0 ? SOUTH : NORTH, 0, Math.abs(offset));
    }
    if (apart <= 0) continue;
    const dir = down > 0 ? SOUTH : NORTH;
    for (let wait = 0; wait <= reach; wait++) {
      const here = extentOf(field, formation, start - field.beat + wait);
      const there = extentOf(field, enemy, start - field.beat + wait + apart - 1);
      if (here.left > there.right || here.right < there.left) continue;
      swerve(dir, wait, apart + 1);
      swerve(dir, wait, apart + 3);
      break;
    }
  }
  const all = [...ideas.values()];
  if (near)
    for (const dir of [turned(forward, 1), turned(forward, 3), opposite(forward)])
      if (!marching || dir !== heading) all.push([steerStep(id, dir), steerStep(id, forward, start + 3)]);
  if (marching) all.push([formStep(id)]);
  return all;
}
