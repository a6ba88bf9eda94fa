import type { Report } from '../../link/service';
import { HITCH_MS } from '../frame-times';
import type { ServiceMenu } from './menu';
import { askingRow } from './rows';
import { type Fact, type Figure, type MenuPage, type Row, stepped } from './sheet';
import { actionName } from './test-pages';

const HITCHES_SHOWN = 6;
const FAULTS_SHOWN = 3;
/** The log has the rest. */
const FAULT_LETTERS = 220;

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (minutes >= 60) return `${hours} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min` : `${Math.floor(seconds)} s`;
}

function machineFigures({ report }: ServiceMenu): Figure[] {
  const free = report.freeBytes === null ? 'Not known' : `${(report.freeBytes / 1e9).toFixed(1)} GB`;
  const facts: Fact[] = [
    ['Version', report.version],
    ['Running for', duration(report.uptimeSeconds)],
    ['Clock', report.clock],
    ['Free disk', free],
  ];
  return [
    { kind: 'facts', facts },
    { kind: 'text', text: `Data folder: ${report.data}`, verbatim: true },
  ];
}

function frameFigures({ cabinet: { frames } }: ServiceMenu): Figure[] {
  const summary = frames.summary();
  if (!summary) return [{ kind: 'text', text: 'Nothing has been drawn yet.' }];
  const ms = (time: number): string => `${time.toFixed(1)} ms`;
  const hitches = frames.hitches
    .slice(-HITCHES_SHOWN)
    .map(({ time, gap, culprit, screen }): Fact => [
      `${duration((frames.now - time) / 1000)} ago`,
      screen,
      `${Math.round(gap)} ms`,
      culprit,
    ]);
  return [
    {
      kind: 'facts',
      facts: [
        ['Usual frame', `${ms(summary.typical)}, ${Math.round(1000 / summary.typical)} a second`],
        ['Slowest 1%', `${ms(summary.slow)}, script ${ms(summary.slowScript)}`],
        [`Over ${HITCH_MS} ms`, frames.hitchCount],
      ],
    },
    { kind: 'facts', heads: ['Hitch', 'Screen', 'Gap', 'Cause'], facts: hitches.reverse() },
  ];
}

function switchFacts({ controls }: ServiceMenu): Fact[] {
  const { stuck = [], unused = [] } = controls?.health ?? {};
  return [
    ...stuck.map(({ action, code }): Fact => [actionName(action), `Stuck (${code})`]),
    ...unused.map((action): Fact => [actionName(action), 'Long unused']),
  ];
}

/** How many things on the Health page want the operator. */
export function troubleCount(menu: ServiceMenu): number {
  return menu.report.faults.length + switchFacts(menu).length;
}

function faultFigures(faults: Report['faults']): Figure[] {
  if (faults.length === 0) return [{ kind: 'text', text: 'No faults.' }];
  return faults.flatMap(({ text, at }): Figure[] => [
    { kind: 'facts', heads: [at ?? 'Still going on', ''], facts: [] },
    { kind: 'text', text: text.slice(0, FAULT_LETTERS), verbatim: true },
  ]);
}

function countRow(label: string, count: number, help: string): Row {
  return { label, help, value: count > 0 ? String(count) : 'Good', mark: count > 0 ? 'alert' : undefined };
}

export function healthPage(menu: ServiceMenu): MenuPage {
  let faultPage = 0;
  return (cursor) => {
    const { faults } = menu.report;
    const switches = switchFacts(menu);
    const pages = Math.ceil(faults.length / FAULTS_SHOWN);
    if (faultPage >= pages) faultPage = 0;
    const turn: Row['adjust'] = (step, wrap) => (faultPage = stepped(faultPage, step, pages, wrap));
    const rows: Row[] = [
      pages > 1
        ? { ...countRow('Faults', faults.length, `Page ${faultPage + 1} of ${pages}.`), adjust: turn }
        : countRow('Faults', faults.length, 'What is wrong now, and what has gone wrong since the start.'),
      countRow(
        'Switches',
        switches.length,
        'A switch that nobody presses while the rest are busy may have lost its wire.',
      ),
      {
        label: 'Frame times',
        help: "A hitch is the fault of the game's script, of drawing, or of a machine too busy to run it.",
      },
      { label: 'Cabinet', help: 'The clock decides the days in the books, and quiet hours.' },
      askingRow(menu, 'Dismiss faults', 'Faults that are over leave the list. The log keeps them.', () =>
        menu.ask({ job: 'dismiss-faults' }),
      ),
    ];
    const figures: (() => Figure[])[] = [
      () => faultFigures(faults.slice(faultPage * FAULTS_SHOWN, (faultPage + 1) * FAULTS_SHOWN)),
      () => [
        switches.length > 0
          ? { kind: 'facts', facts: switches }
          : { kind: 'text', text: 'No switch is stuck or long unused.' },
      ],
      () => frameFigures(menu),
      () => machineFigures(menu),
    ];
    return { title: 'Health', wide: 'figures', rows, figures: (figures[cursor] ?? figures[0])() };
  };
}
