/** Clockwise from north, which is y - 1 and up the screen. */
export type Dir = 0 | 1 | 2 | 3;

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

export const DIRS: readonly Dir[] = [NORTH, EAST, SOUTH, WEST];
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];

export function opposite(dir: Dir): Dir {
  return (dir ^ 2) as Dir;
}

export function turned(dir: Dir, quartersClockwise: number): Dir {
  return ((dir + quartersClockwise) & 3) as Dir;
}
