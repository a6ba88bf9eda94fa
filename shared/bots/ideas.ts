import { type Field, type Formation, forwardOf, isAdvancing } from '../battle/field';
import { linedUp } from '../battle/forming';
import { xOf, yOf } from '../board/board';
import { DX, DY, EAST, NORTH, SOUTH, turned } from '../board/direction';
import { canReachGoal, peel, wayToGoal } from './navigate';
import { REACH, type Sketches } from './sketches';
import { formStep, type Idea, steerStep } from './step';
import type { Timetable } from './timetable';

/** The most turns of a route that are planned at once. */
const LEGS = 3;
const CLOSE = 3;
/** How many beats a flank attack presses on after it strikes. */
const BITES = [1, 3];

interface Extent {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Reused, since a look at the board measures every pair of formations many times. */
const [OWN, THEIRS, HERE, THERE] = [0, 1, 2, 3].map((): Extent => ({ left: 0, right: 0, top: 0, bottom: 0 }));

/** Sets `extent` to where a formation will be after `beats` if nothing stops it. */
function measure(
  extent: Extent,
  field: Field,
  { members, marching, heading }: Formation,
  beats: number,
): Extent {
  extent.left = field.board.width;
  extent.top = field.board.height;
  extent.right = extent.bottom = 0;
  const moving = marching && members[0].from !== members[0].cell ? beats : 0;
  for (let i = 0; i < members.length; i++) {
    const { cell } = members[i];
    const x = xOf(field.board, cell) + DX[heading] * moving;
    const y = yOf(field.board, cell) + DY[heading] * moving;
    extent.left = Math.min(extent.left, x);
    extent.right = Math.max(extent.right, x);
    extent.top = Math.min(extent.top, y);
    extent.bottom = Math.max(extent.bottom, y);
  }
  return extent;
}

/** The first beat on which the hands could turn a formation. */
function firstBeat(timetable: Timetable, { id }: Formation): number {
  return timetable.schedule([steerStep(id, NORTH)])[0].beat;
}

/** Going on and forming up: what any player thinks of. */
export function plainIdeas(field: Field, timetable: Timetable, formation: Formation): Idea[] {
  const { id, side, marching } = formation;
  const forward = forwardOf(side);
  const onward = steerStep(id, forward);
  const ideas: Idea[] = [];
  const way = wayToGoal(field, formation, firstBeat(timetable, formation)).slice(0, LEGS);
  if (isAdvancing(formation) || way[0]?.dir === forward) {
    // A tap can often send a halted formation sooner than the standard could fetch it.
    if (way.length > 0) ideas.push(marching ? way : way.with(0, onward));
  } else {
    ideas.push([onward]);
    if (way.length > 0) ideas.push(way);
  }
  if (linedUp(field, formation).length > 1) {
    ideas.push([formStep(id), onward]);
    if (!marching) ideas.push([formStep(id)]);
  }
  if (!canReachGoal(field, formation.members))
    ideas.push([peel(field, formation, timetable.commander.standard)]);
  return ideas;
}

/** Stepping into an enemy's way or out of it, falling on his flank, turning to face him, and standing fast. */
export function fightingIdeas(
  field: Field,
  timetable: Timetable,
  formation: Formation,
  sketches: Sketches,
): void {
  const { id, side, marching, heading } = formation;
  const forward = forwardOf(side);
  const start = firstBeat(timetable, formation);
  const lead = start - field.beat;
  const own = measure(OWN, field, formation, lead);
  let close = false;
  for (const enemy of field.formations) {
    if (enemy.side === side) continue;
    const theirs = measure(THEIRS, field, enemy, lead);
    const ahead = forward === EAST ? theirs.left - own.right : own.left - theirs.right;
    const below = theirs.top - own.bottom;
    const above = own.top - theirs.bottom;
    const aside = Math.max(below, above);
    close ||= Math.abs(ahead) <= CLOSE + 1 && aside <= CLOSE;
    if (ahead > 0) {
      const offset = Math.trunc((below - above) / 2);
      sketches.swerve(formation, offset > 0 ? SOUTH : NORTH, start, Math.abs(offset));
    }
    if (aside > 0) {
      const wait = beatsUntilAbreast(field, formation, enemy, lead, aside - 1);
      if (wait !== null)
        for (const bite of BITES)
          sketches.swerve(formation, below > 0 ? SOUTH : NORTH, start + wait, aside + bite);
    } else if (ahead > 0) {
      for (let quarters = 1; quarters < 4; quarters += 2) {
        const dir = turned(forward, quarters);
        sketches.swerve(formation, dir, start, 1 - (dir === NORTH ? below : above));
      }
    }
  }
  for (let quarters = 1; close && quarters < 4; quarters++)
    if (!marching || turned(forward, quarters) !== heading)
      sketches.swerve(formation, turned(forward, quarters), start, CLOSE);
  if (marching) sketches.add([formStep(id)]);
}

/** How long after `lead` a formation should turn, so that it meets the enemy's side `crossing` beats later. */
function beatsUntilAbreast(
  field: Field,
  formation: Formation,
  enemy: Formation,
  lead: number,
  crossing: number,
): number | null {
  for (let wait = 0; wait <= REACH; wait++) {
    const here = measure(HERE, field, formation, lead + wait);
    const there = measure(THERE, field, enemy, lead + wait + crossing);
    if (here.left <= there.right && here.right >= there.left) return wait;
  }
  return null;
}
