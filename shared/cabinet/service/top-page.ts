import { moneyOf, playsOf } from '../books';
import type { Cabinet } from '../flow/cabinet';
import { showMoney } from '../option-kinds';
import { booksPage, dayChart } from './books-pages';
import { healthPage, troubleCount } from './health-page';
import { ServiceMenu } from './menu';
import { lockPage, pinPage } from './pin-pages';
import { recordingsPage } from './recordings-page';
import { askingRow, pageRow, settingRow } from './rows';
import { scoresPage } from './scores-page';
import { coinsPage, gamePage, pricingPage, soundPage } from './settings-pages';
import type { MenuPage } from './sheet';
import { controlsPage, testsPage } from './test-pages';

function systemPage(menu: ServiceMenu): MenuPage {
  const exportAll = (): void => {
    menu.notice = 'Exporting...';
    menu.ask({ job: 'export' });
  };
  return () => ({
    title: 'System',
    rows: [
      {
        label: 'Export',
        help: 'Saves the books as CSV, with a backup of the scores, settings, content, log and starred recordings.',
        choose: exportAll,
      },
      settingRow(menu, 'exportFolder', ['', ...menu.report.drives]),
      pageRow(menu, 'PIN', 'Puts this menu behind four digits.', pinPage),
      askingRow(
        menu,
        'Clear credits',
        'The credits in the cabinet are taken away, and the books say so.',
        () => menu.ask({ job: 'clear-credits' }),
      ),
      askingRow(
        menu,
        'Standard settings',
        'Pricing, game and sound go back to standard. Mechs, controls and the PIN stay.',
        () => menu.ask({ job: 'standard-settings' }),
      ),
      askingRow(menu, 'Exit to the desktop', 'The game closes. Credits are kept.', () =>
        menu.ask({ job: 'exit' }),
      ),
    ],
  });
}

function topPage(menu: ServiceMenu): MenuPage {
  return () => {
    const { days, period } = menu.report;
    const [yesterday, today] = days.slice(-2);
    const troubles = troubleCount(menu);
    const health = pageRow(menu, 'Health', 'Faults, switches, frame times, uptime and version.', healthPage);
    return {
      title: 'Service',
      wide: 'figures',
      rows: [
        pageRow(menu, 'Books', 'Coins, plays and takings.', booksPage),
        troubles > 0 ? { ...health, value: `${troubles} to see`, mark: 'alert' } : health,
        pageRow(menu, 'Pricing', 'Free play, prices, bonuses and the credit cap.', pricingPage),
        pageRow(menu, 'Coin mechs', 'The value of each chute, pulse limits and serial mechs.', coinsPage),
        pageRow(menu, 'Game', 'Modes, difficulty, idle times and the picture.', gamePage),
        pageRow(menu, 'Sound', 'Levels and quiet hours.', soundPage),
        pageRow(menu, 'Controls', 'Remapping and twin encoders.', controlsPage),
        pageRow(menu, 'Tests', 'Switches, the screen and the speakers.', testsPage),
        pageRow(menu, 'High scores', 'Strike out an entry, or clear a table.', scoresPage),
        pageRow(menu, 'Recordings', 'Watch, star, promote and delete recorded games.', recordingsPage),
        pageRow(menu, 'System', 'Export, the PIN, resets, and exit to the desktop.', systemPage),
      ],
      figures: [
        {
          kind: 'facts',
          heads: ['', 'Money', 'Plays'],
          facts: [
            ['Today', showMoney(today.money), today.plays],
            ['Yesterday', showMoney(yesterday.money), yesterday.plays],
            [`Since ${period.since}`, showMoney(moneyOf(period)), playsOf(period.sales)],
          ],
        },
        dayChart(days.slice(-28), today),
      ],
    };
  };
}

export function openServiceMenu(cabinet: Cabinet): void {
  // The way back from a takeover that the menu itself began.
  if (cabinet.menu) cabinet.takes.endAll();
  cabinet.go((cabinet.menu ??= new ServiceMenu(cabinet, { top: topPage, lock: lockPage })));
}
