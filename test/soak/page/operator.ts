import type { Cabinet } from '../../../shared/cabinet/flow/cabinet';
import type { ServiceMenu } from '../../../shared/cabinet/service/menu';
import type { Hands } from './hands';
import type { Players } from './players';

/** These would take the panel or the coins away from the run. */
const SHUNNED = ['Coin mechs', 'Controls', 'PIN'];
const SEEN_MS = 500;

/** Opens each page of the service menu, moves each value and puts it back, and watches a recording of each mode. */
export class Operator {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly hands: Hands,
    private readonly players: Players,
  ) {}

  private get menu(): ServiceMenu {
    return this.cabinet.menu!;
  }

  async makeRounds(): Promise<void> {
    await this.hands.serviceCredit();
    await this.hands.press('test');
    await this.tour();
  }

  private async tour(): Promise<void> {
    const { hands, menu } = this;
    await hands.pause(SEEN_MS);
    const { key, title, rows } = menu.sheet;
    if (key) {
      for (let press = 0; menu.sheet.title === title && press < 20; press++) await hands.press('test');
      return;
    }
    const seen = new Set<unknown>();
    for (let left = rows.length; left > 1; left--) {
      const { label, value, mark, adjust } = menu.sheet.rows[menu.cursor];
      if (adjust && label !== 'Leap') await this.moveAndRestore();
      if (label === 'Watch') await this.watch();
      if (
        mark === 'more' &&
        !SHUNNED.includes(label) &&
        !(seen.has(value) && title.startsWith('Recordings'))
      ) {
        seen.add(value);
        await hands.nudge(0, 'button1');
        await this.tour();
      }
      await hands.nudge(0, 'down');
    }
    await hands.nudge(0, 'button2');
  }

  private async moveAndRestore(): Promise<void> {
    const { hands, menu } = this;
    const value = () => menu.sheet.rows[menu.cursor].value;
    const before = value();
    await hands.nudge(0, 'right');
    if (value() !== before) await hands.nudge(0, 'left');
  }

  /** He seeks about in it, and takes over. Test leads back to the menu from anywhere. */
  private async watch(): Promise<void> {
    const { hands, players } = this;
    await hands.nudge(0, 'button1');
    await hands.pause(3000);
    await hands.start(0);
    // The stick would start the countdown again.
    await hands.pause(3500);
    await players.mash([0], 6);
    await hands.start(0);
    for (const control of ['up', 'right', 'left', 'button2', 'button1'] as const)
      await hands.nudge(0, control);
    await hands.press('test');
  }
}
