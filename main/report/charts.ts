import type { Arena } from '../../shared/battle/setup';
import { figure, most } from './figures';
import { html, type Markup, type Part } from './html';

const HEIGHT = 230;
const LEFT = 40;
const TOP = 12;
const BOTTOM = 38;
export const NARROW = 520;
export const WIDE = 1100;

/** A round step that cuts `span` into at most `parts`. It is never a fraction, since most axes count. */
function stepFor(span: number, parts: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / parts)));
  return [1, 2, 5, 10].map((digit) => digit * power).find((step) => span / step <= parts) ?? power;
}

function steps(step: number, last: number): number[] {
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}

type Scale = (value: number) => number;

/** The grid and the vertical axis, round whatever `draw` makes. */
function frame(width: number, highest: number, axis: string, draw: (y: Scale) => Part): Markup {
  const step = stepFor(Math.max(1, highest), 5);
  const top = Math.max(1, Math.ceil(highest / step)) * step;
  const y: Scale = (value) => HEIGHT - BOTTOM - (value / top) * (HEIGHT - BOTTOM - TOP);
  const grid = steps(step, top).map(
    (value) =>
      html`<path class="grid" d="M${LEFT} ${y(value)}H${width}" />
        <text x="${LEFT - 6}" y="${y(value) + 4}" text-anchor="end">${figure(value)}</text>`,
  );
  return html`<svg viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="${axis}">
    ${grid}${draw(y)}
    <text x="${(LEFT + width) / 2}" y="${HEIGHT - 3}" text-anchor="middle">${axis}</text>
  </svg>`;
}

function tickLabel(x: number, text: string): Markup {
  return html`<text x="${x}" y="${HEIGHT - BOTTOM + 16}" text-anchor="middle">${text}</text>`;
}

export interface Point {
  readonly time: number;
  readonly value: number;
  /** A band round the value. */
  readonly low?: number;
  readonly high?: number;
}

export interface TimeChart {
  readonly width: number;
  readonly seconds: number;
  readonly axis?: string;
  /** By CSS class. */
  readonly lines: Readonly<Record<string, readonly Point[]>>;
  readonly marks?: readonly number[];
  readonly shaded?: readonly (readonly [number, number])[];
}

export function timeChart(chart: TimeChart): Markup {
  const { width, seconds, axis = 'Seconds into the match', lines, marks = [], shaded = [] } = chart;
  const x: Scale = (time) => LEFT + (time / Math.max(1, seconds)) * (width - LEFT - 14);
  const highest = most(
    Object.values(lines).flatMap((line) => line.map(({ value, high = 0 }) => Math.max(value, high))),
  );
  return frame(width, highest, axis, (y) => {
    const through = (line: readonly Point[], key: 'value' | 'low' | 'high'): Markup[] =>
      line.map((point) => html`${x(point.time)},${y(point[key] ?? point.value)} `);
    const tall = y(0) - TOP;
    return [
      steps(stepFor(seconds, width / 70), seconds).map((time) => tickLabel(x(time), figure(time))),
      shaded.map(
        ([from, to]) =>
          html`<rect class="lull" x="${x(from)}" y="${TOP}" width="${x(to) - x(from)}" height="${tall}" />`,
      ),
      marks.map((time) => html`<path class="mark" d="M${x(time)} ${TOP}v${tall}" />`),
      Object.entries(lines).map(
        ([name, line]) =>
          html`<polygon
              class="band ${name}"
              points="${through(line, 'low')}${through(line.toReversed(), 'high')}"
            />
            <polyline class="${name}" points="${through(line, 'value')}" />`,
      ),
    ];
  });
}

/** For each label, one column from each series. `series` is by CSS class. */
export function columns(
  axis: string,
  labels: readonly string[],
  series: Readonly<Record<string, readonly number[]>>,
): Markup {
  const all = Object.entries(series);
  const slot = (NARROW - LEFT) / labels.length;
  const width = (slot * 0.76) / all.length;
  return frame(NARROW, most(all.flatMap(([, values]) => values)), axis, (y) =>
    labels.map((label, index) => [
      tickLabel(LEFT + slot * (index + 0.5), label),
      all.map(([name, values], rank) => {
        const x = LEFT + slot * (index + 0.12) + rank * width;
        const value = values[index];
        return html`<rect
          class="${name}"
          x="${x}"
          y="${y(value)}"
          width="${width - 1}"
          height="${y(0) - y(value)}"
          ><title>${label}: ${value}</title></rect
        >`;
      }),
    ]),
  );
}

const BINS = 8;

/** Values beyond `limit` share the last column. A column of `whole` numbers is named by those in it. */
export function histogram(
  axis: string,
  series: Readonly<Record<string, readonly number[]>>,
  limit: number,
  whole: boolean = false,
): Markup {
  const step = stepFor(Math.max(BINS, limit), BINS + 2);
  const starts = steps(step, Math.max(BINS, limit));
  const last = starts.length - 1;
  const span = (start: number): string => {
    const end = start + step - (whole ? 1 : 0);
    return end === start ? `${start}` : `${start}–${end}`;
  };
  const binned = (values: readonly number[]): number[] => {
    const bins = starts.map(() => 0);
    for (const value of values) bins[Math.min(last, Math.floor(value / step))]++;
    return bins;
  };
  return columns(
    axis,
    starts.map((start, index) => (index === last ? `${start}+` : span(start))),
    Object.fromEntries(Object.entries(series).map(([name, values]) => [name, binned(values)])),
  );
}

const TERRAIN: Readonly<Record<string, string>> = { '~': 'water', G: 'goal', '#': 'rock', '@': 'jar' };

/** `cells` lists a cell once for each time that the thing happened there. */
export function heatMap({ rows }: Arena, cells: readonly number[], kind: string): Markup {
  const width = rows[0].length;
  const marks = [...rows.join('')];
  const counts = marks.map(() => 0);
  for (const cell of cells) counts[cell]++;
  const highest = most(counts);
  const squares = marks.map((mark, cell) => {
    const at = html`x="${cell % width}" y="${Math.floor(cell / width)}" width=".94" height=".94" rx=".12"`;
    const opacity = 0.1 + (0.9 * counts[cell]) / highest;
    return [
      html`<rect class="${TERRAIN[mark] ?? 'ground'}" ${at} />`,
      counts[cell] > 0 &&
        html`<rect class="${kind}" ${at} opacity="${opacity}"><title>${counts[cell]}</title></rect>`,
    ];
  });
  return html`<figure>
    <svg viewBox="0 0 ${width} ${rows.length}" role="img" aria-label="Heat map of ${kind}">${squares}</svg>
    <figcaption><b>${figure(cells.length)} ${kind}.</b> The darkest cell has ${figure(highest)}.</figcaption>
  </figure>`;
}
