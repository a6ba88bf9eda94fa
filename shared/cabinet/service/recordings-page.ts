import { MODE_NAMES } from '../../game/game';
import type { Shelf, ShelfAct } from '../../link/studio';
import type { Shelved } from '../../recording/shelved';
import { Viewer } from '../flow/viewer';
import type { ServiceMenu } from './menu';
import { askingRow } from './rows';
import { type Fact, type Figure, type MenuPage, type Row, stepped } from './sheet';

const PAGE_SIZE = 9;

/** `000012-battle-2027-01-05-1430` is "2027-01-05 14:30". A file from elsewhere keeps its name. */
function titleOf({ id }: Shelved): string {
  const [, date, hour, minute] = /^\d+-[a-z]+-(\d+-\d\d-\d\d)-(\d\d)(\d\d)$/.exec(id) ?? [];
  return date ? `${date} ${hour}:${minute}` : id;
}

function detailsOf({ summary, starred, promoted }: Shelved): Figure {
  if (!summary) return { kind: 'text', text: 'This file cannot be read.' };
  const { mode, players, seconds, result, marks } = summary;
  const facts: Fact[] = [
    ['Mode', MODE_NAMES[mode]],
    ['Player 1', players[0]],
    ['Player 2', players[1]],
    ['Length', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`],
    ['Score', result ? result.score.join(' - ') : 'Unfinished'],
    ['Marks', marks],
    ['Starred', starred ? 'Yes' : 'No'],
    ['In attract', promoted ? 'Yes' : 'No'],
  ];
  return { kind: 'facts', facts };
}

/** Only one page of recordings is ever asked for, however many there are. */
export function recordingsPage(menu: ServiceMenu): MenuPage {
  let shelf: Shelf | null = null;
  let page = 0;
  const fetch = (act?: { id: string; what: ShelfAct }): void =>
    menu.send({ type: 'shelf', first: page * PAGE_SIZE, count: PAGE_SIZE, act });
  const pageCount = (): number => Math.max(1, Math.ceil((shelf?.total ?? 0) / PAGE_SIZE));
  /** One request at a time, so that a held stick builds no queue in main. */
  let asking = true;
  const turn = (step: number, wrap: boolean): void => {
    page = stepped(page, step % pageCount(), pageCount(), wrap);
    if (!asking) fetch();
    asking = true;
  };
  menu.listen((message) => {
    const { cabinet } = menu;
    if (message.type === 'view') cabinet.go(new Viewer(cabinet, message, () => cabinet.go(menu)));
    if (message.type !== 'shelf') return;
    shelf = message;
    menu.notice = message.problem ?? menu.notice;
    page = Math.min(page, pageCount() - 1);
    asking = message.first !== page * PAGE_SIZE;
    if (asking) fetch();
  });
  fetch();

  const onePage =
    (opened: Shelved): MenuPage =>
    () => {
      const item = shelf?.rows.find(({ id }) => id === opened.id) ?? opened;
      const act = (label: string, what: ShelfAct, help: string): Row => ({
        label,
        help,
        choose: () => fetch({ id: item.id, what }),
      });
      const remove = askingRow(menu, 'Delete', `The recording ${titleOf(item)} is deleted for good.`, () => {
        menu.back();
        fetch({ id: item.id, what: 'delete' });
      });
      const playable = [
        act('Watch', 'view', 'Opens the viewer. Test comes back here.'),
        item.starred
          ? act('Take the star off', 'unstar', 'It may then be pruned when it is old.')
          : act('Star', 'star', 'A starred recording is never pruned, and goes with an export.'),
        item.promoted
          ? act('Take out of attract', 'demote', 'It stays in this list.')
          : act('Promote to attract', 'promote', 'Passers-by will see its highlights.'),
      ];
      return {
        title: titleOf(item),
        rows: [...(item.summary ? playable : []), remove],
        figures: [detailsOf(item)],
      };
    };

  return (cursor) => {
    const items = shelf?.rows ?? [];
    if (items.length === 0) {
      return {
        title: 'Recordings',
        rows: [],
        figures: [{ kind: 'text', text: shelf ? 'No game has been recorded yet.' : '' }],
      };
    }
    const rows = items.map((item): Row => ({
      label: titleOf(item),
      value: [
        item.starred && 'Star',
        item.promoted && 'Attract',
        item.summary ? MODE_NAMES[item.summary.mode] : 'Damaged',
      ]
        .filter(Boolean)
        .join(', '),
      help: 'Choose it to watch, star, promote or delete it.',
      mark: 'more',
      choose: () => menu.open(() => onePage(item)),
    }));
    const leap = Math.ceil(pageCount() / 20);
    const turners = (
      [
        {
          label: 'Page',
          value: `${page + 1} of ${pageCount()}`,
          help: 'The newest come first.',
          adjust: (step) => turn(step, true),
        },
        {
          label: 'Leap',
          value: `${leap} pages`,
          help: 'Goes through a long list quickly.',
          adjust: (step) => turn(step * leap, true),
        },
      ] satisfies Row[]
    ).slice(0, leap > 1 ? 2 : pageCount() > 1 ? 1 : 0);
    const item = items[cursor - turners.length];
    return {
      title: `Recordings: ${shelf?.total}`,
      wide: 'rows',
      rows: [...turners, ...rows],
      figures: item ? [detailsOf(item)] : [],
    };
  };
}
