import { xOf, yOf } from '../board/board';
import type { Raid } from './raid';

const FINENESS = 1000;

/** The way that the arrow points, east and south, with the longer part at full length. It gives no distance. */
export function bearingOfExit({ fight: { board }, night, sight }: Raid): [east: number, south: number] {
  const east = xOf(board, night.land.exit) - xOf(board, sight.eye);
  const south = yOf(board, night.land.exit) - yOf(board, sight.eye);
  const longer = Math.max(1, Math.abs(east), Math.abs(south));
  return [Math.round((east * FINENESS) / longer), Math.round((south * FINENESS) / longer)];
}
