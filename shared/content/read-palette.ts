import * as z from 'zod';
import { quoted } from './names';
import { type Palette, type Slot, SLOTS } from './palette';
import type { Source } from './source';
import { readYaml } from './yaml';

const colour = z
  .string()
  .regex(/^#?([\da-f]{3}){1,2}$/i, {
    error: ({ input }) => `must be a colour such as #88aa55, not ${quoted(String(input))}`,
  })
  .transform((text) => {
    const digits = text.replace('#', '').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });

const slots = Object.fromEntries(SLOTS.map((slot) => [slot, colour])) as Record<Slot, typeof colour>;
const schema = z.object({ ega: z.boolean().default(false), ...slots });

/** EGA has four levels in each channel. */
const EGA_COLOUR = /^#(00|55|aa|ff){3}$/;

function nearestEga(hex: string): string {
  return hex.replace(/\w\w/g, (pair) => ['00', '55', 'aa', 'ff'][Math.round(parseInt(pair, 16) / 0x55)]);
}

export function readPalette(source: Source): Palette {
  const { value, lineOf } = readYaml(source, schema, true);
  const { ega, ...colours } = value;
  for (const slot of SLOTS)
    if (ega && !EGA_COLOUR.test(colours[slot]))
      source.fault(lineOf(slot), `${slot} is not an EGA colour; the nearest is ${nearestEga(colours[slot])}`);
  if (colours.player1 === colours.player2)
    source.fault(lineOf('player2'), 'player2 is the same colour as player1');
  if (colours.ink === colours.paper) source.fault(lineOf('paper'), 'paper is the same colour as ink');
  return { id: source.id, ega, colours };
}
