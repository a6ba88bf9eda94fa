import type { Dir } from '../../shared/board/direction';
import { Refusal } from '../../shared/game/refusal';

const MAX_CELLS = 1 << 22;
const COMPASS = ['N', 'E', 'S', 'W'];

export type Point = readonly [x: number, y: number];

export interface Position {
  readonly width: number;
  readonly height: number;
  readonly blocked: readonly Point[];
  readonly standing: readonly Point[];
  readonly groups: readonly { readonly dir: Dir; readonly cells: readonly Point[] }[];
}

function refuse(place: string, wanted: string): never {
  throw new Refusal(`${place} must be ${wanted}`);
}

function fieldsOf(value: unknown, place: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(place, 'a JSON object');
  return value as Record<string, unknown>;
}

function lengthOf(value: unknown, place: string): number {
  const sound = typeof value === 'number' && Number.isInteger(value) && value > 0;
  return sound ? value : refuse(place, 'a whole number above 0, without quotes');
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function pointsOf(value: unknown, place: string): Point[] {
  if (!Array.isArray(value)) refuse(place, 'a list of cells, such as [[0,0]]');
  const bad = value.findIndex((point) => !isPoint(point));
  return bad < 0 ? value : refuse(`${place}[${bad}]`, 'two whole numbers, such as [0,0]');
}

function groupOf(value: unknown, index: number): Position['groups'][number] {
  const place = `groups[${index}]`;
  const fields = fieldsOf(value, place);
  const dir = typeof fields.dir === 'string' ? COMPASS.indexOf(fields.dir.toUpperCase()) : -1;
  if (dir < 0) refuse(`${place}.dir`, 'N, E, S or W');
  const cells = pointsOf(fields.cells, `${place}.cells`);
  return cells.length > 0 ? { dir: dir as Dir, cells } : refuse(`${place}.cells`, 'at least one cell');
}

/** It stops at the first fault. A schema would list them all, and one long line can hold millions. */
export function parsePosition(line: string): Position {
  const fields = fieldsOf(JSON.parse(line), 'each line');
  const { blocked = [], standing = [], groups } = fields;
  const width = lengthOf(fields.width, 'width');
  const height = lengthOf(fields.height, 'height');
  if (width * height > MAX_CELLS) throw new Refusal(`a board has at most ${MAX_CELLS} cells`);
  return {
    width,
    height,
    blocked: pointsOf(blocked, 'blocked'),
    standing: pointsOf(standing, 'standing'),
    groups: Array.isArray(groups) ? groups.map(groupOf) : refuse('groups', 'a list'),
  };
}
