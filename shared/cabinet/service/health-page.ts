import { HITCH_MS } from '../frame-times';
import type { ServiceMenu } from './menu';
import { askingRow } from './rows';
import type { Fact, Figure, MenuPage, Row } from './sheet';
import { actionName } from './test-pages';

const HITCHES_SHOWN = 6;

export function duration(seconds: number): string {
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
    .map(({ time, gap, script, screen }): Fact => [
      `${duration((frames.now - time) / 1000)} ago`,
      screen,
      `${Math.round(gap)} ms`,
      script > gap / 2 ? 'Script' : 'Machine',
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

export function healthPage(menu: ServiceMenu): MenuPage {
  return (cursor) => {
    const { faults } = menu.report;
    const switches = switchFacts(menu);
    const topics: [Row, () => Figure[]][] = [
      ...faults.map(({ text, at }): [Row, () => Figure[]] => [
        {
          label: 'Fault',
          value: at?.slice(5) ?? 'Now',
          mark: 'alert',
          help: at ? 'This is over.' : 'This is still going on.',
        },
        () => [{ kind: 'text', text, verbatim: true }],
      ]),
      [{ label: 'Cabinet', value: faults.length > 0 ? '' : 'No faults' }, () => machineFigures(menu)],
      [
        {
          label: 'Switches',
          value: switches.length > 0 ? String(switches.length) : 'Good',
          mark: switches.length > 0 ? 'alert' : undefined,
          help: 'A switch that nobody presses while the others are busy may have lost its wire.',
        },
        () => [
          switches.length > 0
            ? { kind: 'facts', facts: switches }
            : { kind: 'text', text: 'No switch is stuck or long unused.' },
        ],
      ],
      [
        { label: 'Frame times', help: 'The last minute of moving pictures, and the latest stumbles.' },
        () => frameFigures(menu),
      ],
    ];
    const dismiss = askingRow(
      menu,
      'Dismiss faults',
      'Faults that are over leave this list. The log keeps them.',
      () => menu.ask({ job: 'dismiss-faults' }),
    );
    return {
      title: 'Health',
      wide: 'figures',
      rows: [...topics.map(([row]) => row), ...(faults.some((fault) => fault.at) ? [dismiss] : [])],
      figures: topics[cursor]?.[1]() ?? machineFigures(menu),
    };
  };
}
