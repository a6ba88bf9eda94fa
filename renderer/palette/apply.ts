import { type Palette, SLOTS } from '../../shared/content/palette';
import { coloursOf } from './colours';
import { inksOf } from './inks';
import { nearest } from './match';

const FILTER = 'sixteen-colours';
const SVG = 'http://www.w3.org/2000/svg';

let inUse: Palette;

/** For what the page paints on a canvas, which CSS does not reach. */
export function paletteInUse(): Palette {
  return inUse;
}

/** Sets `--slotName` for each slot on the root element. Under EGA the whole page is held to the slots. */
export function applyPalette(palette: Palette): void {
  const root = document.documentElement;
  inUse = palette;
  for (const slot of SLOTS) root.style.setProperty(`--${slot}`, palette.colours[slot]);
  for (const [name, rgb] of Object.entries(inksOf(coloursOf(palette), palette.ega)))
    root.style.setProperty(`--${name}`, `color(srgb ${rgb.join(' ')})`);
  root.dataset.ega = String(palette.ega);
  document.getElementById(FILTER)?.parentElement?.remove();
  if (palette.ega) root.append(sixteenColourFilter(palette));
  root.style.filter = palette.ega ? `url(#${FILTER})` : '';
}

/**
 * Smoothed text and see-through panels make colours of their own. A filter can only look up one channel at a
 * time, so this rounds to the 64 EGA colours, writes that colour's number into every channel, and looks it up.
 */
function sixteenColourFilter(palette: Palette): SVGElement {
  const choices = Object.values(coloursOf(palette));
  const table = Array.from(
    { length: 64 },
    (_, ega) => choices[nearest(choices, [(ega >> 4) / 3, ((ega >> 2) & 3) / 3, (ega & 3) / 3])],
  );
  // Six equal bands put the steps halfway between the four levels.
  const levels = [0, 1, 1, 2, 2, 3].map((level) => level / 3);
  const numbering = `${48 / 64} ${12 / 64} ${3 / 64} 0 ${0.5 / 64} `;
  const filter = element('filter', { id: FILTER, 'color-interpolation-filters': 'sRGB' }, [
    lookUp(() => levels),
    element('feColorMatrix', { values: `${numbering.repeat(3)} 0 0 0 1 0` }),
    // A quarter step up, so that engines that round and engines that truncate agree.
    lookUp((channel) => table.map((colour) => colour[channel] + 0.001)),
  ]);
  const svg = element('svg', { width: '0', height: '0' }, [filter]);
  svg.style.position = 'absolute';
  return svg;
}

function lookUp(valuesOf: (channel: number) => number[]): SVGElement {
  const channels = ['feFuncR', 'feFuncG', 'feFuncB'].map((name, channel) =>
    element(name, { type: 'discrete', tableValues: valuesOf(channel).join(' ') }),
  );
  return element('feComponentTransfer', {}, channels);
}

function element(name: string, attributes: Record<string, string>, children: SVGElement[] = []): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}
