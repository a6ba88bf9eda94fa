// The parts that every mode's files and recordings are checked with.
import * as z from 'zod';

export const count = z.int().min(0).max(100_000_000);
export const text = z.string().max(255);
export const seat = z.literal([0, 1]);
export const dir = z.literal([0, 1, 2, 3]);
/** A set of `bitOf` bits. */
export const held = z.int().min(0).max(63);

export function whole(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}

/** A map of one character a cell, each row of which matches `cells`. */
export function grid(width: number, height: number, cells: RegExp = /./): z.ZodType<string[]> {
  return z
    .array(z.string().max(width).regex(cells, 'It holds an unknown cell'))
    .min(1)
    .max(height)
    .refine((rows) => rows.every((row) => row.length === rows[0].length), 'The rows differ in length');
}
