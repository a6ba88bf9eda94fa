import { CanvasTexture, LinearMipmapNearestFilter, type Texture } from 'three';
import { PIP_PATHS } from '../../art/pips';

/** An SVG path in a box from -50 to 50, pointing east. Keep within 44, or it bleeds into its neighbour. */
interface Drawing {
  readonly path: string;
  /** Draws the path as a line this wide instead of filling it. */
  readonly line?: number;
  /** The width of an ink edge round it. */
  readonly edge?: number;
  /** A path filled with ink on top. */
  readonly detail?: string;
  readonly blur?: number;
}

function circle(radius: number, x = 0, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

function digit(path: string): Drawing {
  return { path, line: 13, edge: 7 };
}

const DRAWINGS = {
  solid: { path: 'M-50 -50H50V50H-50Z' },
  blob: { path: circle(36), blur: 4 },
  dot: { path: circle(42) },
  pip: { path: circle(30), edge: 13 },
  ring: { path: circle(40), line: 6 },
  tile: { path: 'M-30 -42H30Q42 -42 42 -30V30Q42 42 30 42H-30Q-42 42 -42 30V-30Q-42 -42 -30 -42Z' },
  brackets: { path: 'M-36 -16V-36H-16M16 -36H36V-16M36 16V36H16M-16 36H-36V16', line: 9, edge: 4 },
  chevron: { path: 'M-24 -36L2 -36L30 0L2 36L-24 36L2 0Z', edge: 6 },
  arrow: { path: 'M-36 -14H0V-34L38 0L0 34V14H-36Z', edge: 6 },
  /** Fits inside the arrow. */
  core: { path: 'M-30 -8H6V-21L29 0L6 21V8H-30Z' },
  spark: { path: 'M0 -44L9 -9L44 0L9 9L0 44L-9 9L-44 0L-9 -9Z' },
  star: { path: 'M0 -36L10 -13L35 -11L16 6L22 31L0 18L-22 31L-16 6L-35 -11L-10 -13Z', edge: 7 },
  streak: { path: 'M-44 0L20 -12L44 0L20 12Z' },
  puff: { path: circle(24, -16, 8) + circle(22, 18, 10) + circle(26, 0, -12) },
  leaf: { path: 'M-42 0Q0 -38 42 0Q0 38 -42 0Z' },
  cross: { path: 'M-26 -26L26 26M26 -26L-26 26', line: 16, edge: 7 },
  plus: { path: 'M0 -28V28M-28 0H28', line: 18, edge: 7 },
  splash: {
    path:
      'M-20 38Q-22 20 -37 8A6 6 0 0 1 -29 -1L-17 12L-24 -13A6.5 6.5 0 0 1 -12 -17L-6 2L-7 -24A7 7 0 0 1 7 -24L6 2L12 -17A6.5 6.5 0 0 1 24 -13L17 12L29 -1A6 6 0 0 1 37 8Q22 20 20 38Z' +
      circle(4, -27, -31) +
      circle(4, 27, -31),
  },
  // The digits stay in order, so that digit n is `GLYPH.zero + n`.
  zero: digit('M0 -30C-26 -30 -26 30 0 30S26 -30 0 -30Z'),
  one: digit('M-12 -18L4 -30V30'),
  two: digit('M-17 -17C-12 -38 24 -34 16 -9L-17 30H19'),
  three: digit('M-16 -30H16L-2 -6C28 -6 22 44 -17 25'),
  four: digit('M10 30V-30L-20 13H21'),
  five: digit('M16 -30H-12L-15 -5C30 -18 26 46 -17 25'),
  six: digit('M8 -30L-15 5' + circle(17, 0, 13)),
  seven: digit('M-18 -30H18L-6 30'),
  eight: digit(circle(13, 0, -17) + circle(16, 0, 14)),
  nine: digit('M-8 30L15 -5' + circle(17, 0, -13)),
  warning: {
    path: 'M0 -37L38 32H-38Z',
    edge: 6,
    detail: 'M-6 -14H6L4 12H-4Z' + circle(5, 0, 22),
  },
  waiting: {
    path: 'M-20 -30H20A19 19 0 0 1 20 14H10L0 32L-10 14H-20A19 19 0 0 1 -20 -30Z',
    edge: 6,
    detail: circle(6.5, -19, -8) + circle(6.5, 0, -8) + circle(6.5, 19, -8),
  },
  heart: { path: PIP_PATHS.health, edge: 2 },
  armour: { path: PIP_PATHS.armour, edge: 2 },
  breath: { path: PIP_PATHS.stamina, edge: 3 },
  hollow: { path: circle(28), line: 12 },
  romanI: { path: 'M-9 -38H9V38H-9Z' },
  romanV: { path: 'M-35 -38H-16L0 14L16 -38H35L9 38H-9Z' },
  romanX: { path: 'M-34 -38H-13L34 38H13ZM13 -38H34L-13 38H-34Z' },
  hazard: {
    path: 'M-37 -37H37V37H-37ZM-37 -8L-8 -37M-37 22L22 -37M-22 37L37 -22M8 37L37 8',
    line: 5,
    edge: 1.5,
  },
  front: { path: 'M27 -42H35V42H27Z', edge: 2 },
  barred: { path: circle(30) + 'M-21 -21L21 21', line: 11, edge: 6 },
  about: { path: 'M-14 -24H6A23 23 0 0 1 6 22H-28M-14 6L-30 22L-14 36', line: 11, edge: 5 },
  eye: { path: 'M-38 0Q0 -42 38 0Q0 42 -38 0Z', edge: 5, detail: circle(13) },
  query: { path: 'M-16 -16A16 16 0 1 1 8 -2Q0 3 0 11M0 31V32', line: 12, edge: 6 },
  glow: { path: circle(22), blur: 14 },
  flame: {
    path: 'M2 -44C6 -22 28 -10 28 14A28 28 0 0 1 -28 14C-28 2 -22 -6 -18 -14C-14 -8 -12 -6 -8 -6C-12 -20 -6 -34 2 -44Z',
  },
  coin: { path: circle(34), edge: 6, detail: 'M-18 16L-3 -20H3L18 16H10L0 -8L-10 16Z' },
  blade: {
    path: 'M36 -36L30 -16L-6 16L2 26L-4 32L-14 22L-28 36L-36 28L-22 14L-32 4L-26 -2L-16 6L16 -30Z',
    edge: 5,
  },
  skull: {
    path: 'M-19 35V19A33 31 0 1 1 19 19V35Z',
    edge: 6,
    detail: circle(9, -14, -4) + circle(9, 14, -4) + 'M0 6L5 16H-5ZM-9 24H-5V36H-9ZM5 24H9V36H5Z',
  },
} satisfies Record<string, Drawing>;

/** Each glyph's place in the atlas. A new one needs only a line above. */
export const GLYPH = Object.fromEntries(Object.keys(DRAWINGS).map((name, i) => [name, i])) as Readonly<
  Record<keyof typeof DRAWINGS, number>
>;

export const ATLAS_COLUMNS = 8;
const TILE = 128;

/** Green says where a glyph is, and red where it takes its colour instead of ink. */
export function drawAtlas(): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = TILE * ATLAS_COLUMNS;
  // A canvas kept in main memory survives the loss of the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.lineJoin = pen.lineCap = 'round';
  Object.values<Drawing>(DRAWINGS).forEach(({ path, line = 0, edge, detail, blur }, i) => {
    const [column, row] = [i % ATLAS_COLUMNS, Math.floor(i / ATLAS_COLUMNS)];
    pen.setTransform(TILE / 100, 0, 0, TILE / 100, (column + 0.5) * TILE, (row + 0.5) * TILE);
    pen.filter = blur ? `blur(${blur}px)` : 'none';
    const paint = (data: string, colour: string, width: number): void => {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineWidth = width;
      if (width > 0) pen.stroke(new Path2D(data));
      else pen.fill(new Path2D(data));
    };
    if (edge) paint(path, '#0f0', line + 2 * edge);
    paint(path, '#ff0', line);
    if (detail) paint(detail, '#0f0', 0);
  });
  const atlas = new CanvasTexture(canvas);
  atlas.flipY = false;
  atlas.minFilter = LinearMipmapNearestFilter;
  return atlas;
}
