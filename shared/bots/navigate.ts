import { type Field, type Formation, forwardOf, type Soldier } from '../battle/field';
import { neighbour, NOWHERE, xOf, yOf } from '../board/board';
import { type Dir, turned } from '../board/direction';
import { NO_WAY, type Route, Routes } from './routes';
import { boxStep, type Step, steerStep } from './step';

/** Quarter turns from forward, so that both sides break ties alike. */
const PREFERENCE = [0, 1, 3, 2];

function bestHeading(route: Route, corner: number, forward: Dir): Dir {
  let best = forward;
  for (const quarters of PREFERENCE) {
    const dir = turned(forward, quarters);
    if (route[corner * 4 + dir] < route[corner * 4 + best]) best = dir;
  }
  return best;
}

/** The orders that take a formation round the terrain to the goal, with nothing new before `beat`. */
export function wayToGoal(field: Field, formation: Formation, beat: number): Step[] {
  const routes = Routes.of(field.setup.arena);
  const route = routes.find(formation.members);
  const forward = forwardOf(formation.side);
  const steps: Step[] = [];
  let { corner } = routes;
  let heading = formation.marching ? formation.heading : null;
  if (route[corner * 4] === NO_WAY) return steps;
  for (let at = heading === null ? beat : field.beat; ; at++) {
    const cost = heading === null ? NO_WAY : route[corner * 4 + heading];
    if (cost === 1) return steps;
    const next = heading === null ? NOWHERE : neighbour(field.board, corner, heading);
    if (heading === null || next === NOWHERE || route[next * 4 + heading] !== cost - 1) {
      const best = bestHeading(route, corner, forward);
      at = Math.max(at, beat);
      if (best !== heading) steps.push(steerStep(formation.id, best, at));
      heading = best;
      if (route[corner * 4 + best] === 1) return steps;
    }
    corner = neighbour(field.board, corner, heading);
  }
}

export function canReachGoal(field: Field, soldiers: readonly Soldier[]): boolean {
  const routes = Routes.of(field.setup.arena);
  return routes.find(soldiers)[routes.corner * 4] !== NO_WAY;
}

/** The smallest box round these cells, begun from the corner that is nearest to `from`. */
export function boxRound(field: Field, cells: readonly number[], from: number): Step {
  const { board } = field;
  const [[x, farX], [y, farY]] = [xOf, yOf].map((along) => {
    const values = cells.map((cell) => along(board, cell));
    const ends = [Math.min(...values), Math.max(...values)];
    return along(board, from) * 2 > ends[0] + ends[1] ? ends.reverse() : ends;
  });
  return boxStep(y * board.width + x, farY * board.width + farX);
}

/** Splits off one or two men from the outer file that is nearest to the standard. */
export function peel(field: Field, { members }: Formation, from: number): Step {
  const cells = members.map(({ cell }) => cell);
  const { corner } = boxRound(field, cells, from);
  const file = cells.filter((cell) => yOf(field.board, cell) === yOf(field.board, corner));
  file.sort((a, b) => Math.abs(a - corner) - Math.abs(b - corner));
  return boxRound(field, file.slice(0, Math.min(2, members.length - 1) || 1), from);
}
