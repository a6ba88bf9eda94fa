import { bonusFor } from '../bonus';
import { ledgerOf } from '../ledger';
import { NONE, range, showMoney } from '../option-kinds';
import { SECTIONS, type SettingName, type Settings } from '../options';
import type { ServiceMenu } from './menu';
import { settingRow } from './rows';
import type { Fact, Figure, MenuPage, Row } from './sheet';

function rowsOf(
  menu: ServiceMenu,
  section: keyof typeof SECTIONS,
  offered: Partial<Record<SettingName, readonly unknown[]>> = {},
): Row[] {
  return (Object.keys(SECTIONS[section]) as SettingName[]).map((name) =>
    settingRow(menu, name, offered[name]),
  );
}

/** What the prices come to, as a player would meet them. */
function priceCard(settings: Settings): Figure {
  const { freePlay, creditPrice, playCredits, secondPlayerCredits, continueCredits } = settings;
  const cost = (credits: number): string => (freePlay ? 'Free' : showMoney(credits * creditPrice));
  const amounts = new Set([settings.chute1Value, creditPrice, settings.bonus1At, settings.bonus2At]);
  const buys = [...amounts]
    .filter((money) => money !== NONE && money >= creditPrice && !freePlay)
    .sort((a, b) => a - b)
    .map((money): Fact => [
      `${showMoney(money)} buys`,
      Math.floor(money / creditPrice) + bonusFor(money, settings),
    ]);
  return {
    kind: 'facts',
    facts: [
      ['One player', cost(playCredits)],
      ['Two players', cost(playCredits + secondPlayerCredits)],
      ['A continue', cost(continueCredits)],
      ...buys.map(([label, credits]): Fact => [label, `${credits} credit${credits === 1 ? '' : 's'}`]),
    ],
  };
}

export function pricingPage(menu: ServiceMenu): MenuPage {
  return () => ({
    title: 'Pricing',
    wide: 'rows',
    rows: rowsOf(menu, 'Pricing'),
    figures: [priceCard(menu.settings)],
  });
}

export function coinsPage(menu: ServiceMenu): MenuPage {
  return () => ({
    title: 'Coin mechs',
    wide: 'rows',
    rows: rowsOf(menu, 'Coins', { serialPort: ['', ...menu.report.serialPorts] }),
    figures: [{ kind: 'facts', heads: ['', 'Period'], facts: ledgerOf(menu.report.period).Money }],
  });
}

export function gamePage(menu: ServiceMenu): MenuPage {
  return () => {
    const { palettes, ladder } = menu.cabinet.content;
    const offered = { palette: palettes.map((palette) => palette.id), firstRung: range(1, ladder.length) };
    const rung = ladder[Math.min(menu.settings.firstRung, ladder.length) - 1];
    return {
      title: 'Game',
      wide: 'rows',
      rows: rowsOf(menu, 'Game', offered),
      figures: [
        {
          kind: 'facts',
          facts: [
            ['First rival', rung.rival],
            ['His arena', rung.arena],
          ],
        },
        { kind: 'palette' },
      ],
    };
  };
}

export function soundPage(menu: ServiceMenu): MenuPage {
  // The new level is heard once main has passed it on.
  let level = menu.cabinet.settings.masterVolume;
  menu.listen(() => {
    if (level !== menu.cabinet.settings.masterVolume) menu.cabinet.out.cue('coin');
    level = menu.cabinet.settings.masterVolume;
  });
  return () => ({
    title: 'Sound and quiet hours',
    wide: 'rows',
    rows: rowsOf(menu, 'Sound'),
    figures: [
      {
        kind: 'facts',
        facts: [
          ['Clock', menu.report.clock.slice(-5)],
          ['Quiet now', menu.cabinet.settings.quiet ? 'Yes' : 'No'],
        ],
      },
    ],
  });
}
