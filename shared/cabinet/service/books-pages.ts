import type { DayTakings } from '../../link/service';
import { sum } from '../../game/sum';
import { ledgerOf, type LedgerPage } from '../ledger';
import { range, showMoney } from '../option-kinds';
import type { ServiceMenu } from './menu';
import { askingRow, choiceRow, pageRow } from './rows';
import { type Bar, type Fact, type Figure, type MenuPage, type Row, stepped } from './sheet';

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const DAYS_CHARTED = 28;

const LEDGER_PAGES: Readonly<Record<LedgerPage, string>> = {
  Money: 'What went into each chute. This should match the cash box.',
  Credits: 'Where credits came from and went. Service credits are not money.',
  Plays: 'Counted when they are paid for.',
  Modes: 'Counted when a game is over.',
};

/** `2027-01-05` is "5 Jan". */
function shortDate(date: string): string {
  const [, month, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]}`;
}

const dayName = ({ weekday, date }: DayTakings): string => `${WEEKDAYS[weekday]} ${shortDate(date)}`;

function hourBars(hours: readonly number[]): Bar[] {
  return range(0, 23).map((hour) => ({ money: hours[hour] ?? 0, label: hour % 3 === 0 ? `${hour}h` : '' }));
}

export function dayChart(days: readonly DayTakings[], lit: DayTakings | null): Figure {
  const bars = days.map((day) => ({
    money: day.money,
    label: day.weekday === 1 ? shortDate(day.date) : '',
    lit: day === lit,
    shaded: day.weekday % 6 === 0,
  }));
  return { kind: 'chart', title: `${days.length} days: ${showMoney(sum(days, (day) => day.money))}`, bars };
}

function daysPage(menu: ServiceMenu): MenuPage {
  let index = menu.report.days.length - 1;
  return () => {
    const { days } = menu.report;
    const day = days[index];
    const end = days.length - Math.floor((days.length - 1 - index) / DAYS_CHARTED) * DAYS_CHARTED;
    const start = Math.max(0, end - DAYS_CHARTED);
    // Chosen, a row goes back in time, since there is nothing after today.
    const mover = (label: string, stride: number, value?: string): Row => ({
      label,
      value,
      help: 'Left goes back and right goes on. Weekends are pale.',
      adjust: (step) => (index = stepped(index, step * stride, days.length, false)),
      choose: () => (index = stepped(index, -stride, days.length, true)),
    });
    const weeksAgo = Math.floor((days.length - 1 - index) / 7);
    const title = `${dayName(day)}: ${showMoney(day.money)}, ${day.coins} coins, ${day.plays} plays`;
    return {
      title: 'Takings by day',
      wide: 'figures',
      rows: [mover('Day', 1, shortDate(day.date)), mover('Week', 7, weeksAgo ? `-${weeksAgo}` : 'This')],
      figures: [
        dayChart(days.slice(start, start + DAYS_CHARTED), day),
        { kind: 'chart', title, bars: hourBars(day.hours) },
      ],
    };
  };
}

function trendsPage(menu: ServiceMenu): MenuPage {
  const scopes = ['period', 'lifetime'] as const;
  let scope = 0;
  return () => {
    const { months } = menu.report;
    const { hours, since } = menu.report[scopes[scope]];
    const bars = months.map(([month, money]): Bar => {
      const [year, number] = month.split('-').map(Number);
      return { money, label: number === 1 ? String(year) : number % 3 === 1 ? MONTHS[number - 1] : '' };
    });
    return {
      title: 'Takings by hour and month',
      wide: 'figures',
      rows: [
        {
          ...choiceRow('Hours', ['Period', 'Life'], scope, (index) => (scope = index)),
          help: 'The busy hours of this period, or of the whole life of the cabinet.',
        },
      ],
      figures: [
        { kind: 'chart', title: `By hour, since ${since}`, bars: hourBars(hours) },
        {
          kind: 'chart',
          title: `${months.length} months: ${showMoney(sum(bars, (bar) => bar.money))}`,
          bars,
        },
      ],
    };
  };
}

export function booksPage(menu: ServiceMenu): MenuPage {
  const pages = Object.keys(LEDGER_PAGES) as LedgerPage[];
  return (cursor) => {
    const { period, lifetime } = menu.report;
    const page = pages[cursor] ?? pages[0];
    const lifetimeLines = ledgerOf(lifetime)[page];
    const facts = ledgerOf(period)[page].map(([item, value], line): Fact => [
      item,
      value,
      lifetimeLines[line][1],
    ]);
    return {
      title: 'Books',
      wide: 'figures',
      rows: [
        ...pages.map((label) => ({ label, help: LEDGER_PAGES[label] })),
        pageRow(menu, 'By day', "A chart of thirteen weeks' takings, and of each day's hours.", daysPage),
        pageRow(menu, 'By hour', 'Charts of the busy hours and of two years by month.', trendsPage),
        askingRow(menu, 'New period', 'The period starts again from nothing. The lifetime is kept.', () =>
          menu.ask({ job: 'reset-period' }),
        ),
      ],
      figures: [
        {
          kind: 'facts',
          heads: ['', 'Period', 'Lifetime'],
          facts: [['Since', period.since, lifetime.since], ...facts],
        },
      ],
    };
  };
}
