import type { Settings } from '../../shared/cabinet/options';
import { withScore, type Score, type ScoreTables } from '../../shared/cabinet/scores';
import type { PageSettings, Quality } from '../../shared/cabinet/settings';
import { differ } from '../../shared/game/differ';
import type { Mode } from '../../shared/game/game';
import type { Boot, ToPage } from '../../shared/link/messages';
import { Chutes } from '../coins/chutes';
import { SerialMech } from '../coins/serial-mech';
import { BOOKS_FORMAT, type Books } from '../money/books';
import { SCORES_FORMAT } from '../money/scores';
import { Till } from '../money/till';
import { LiveSettings } from '../settings/live-settings';
import { pageSettings } from '../settings/page-settings';
import { Faults } from '../storage/faults';
import { keepPastFaults } from '../storage/past-faults';
import { Store } from '../storage/store';

export interface OfficeOptions {
  /** The data folder. */
  readonly data: string;
  /** From the command line. They hold for this run, and are not stored. */
  readonly freePlay?: boolean;
  readonly quality?: Quality | null;
  send(message: ToPage): void;
  log(text: string): void;
}

const CLOCK_CHECK_MS = 15_000;

/** The operator's side of the cabinet: settings, money, scores and faults. */
export class Office {
  readonly till: Till;
  /** In the service menu, the Service button moves the cursor and gives no credit. */
  inMenu = false;
  private readonly chutes: Chutes;
  private readonly mech: SerialMech;
  private readonly clock: NodeJS.Timeout;
  private told: PageSettings;

  constructor(
    private readonly options: OfficeOptions,
    readonly faults: Faults,
    readonly settings: LiveSettings,
    private readonly books: Store<Books>,
    private readonly scores: Store<ScoreTables>,
    private readonly pastFaults: { close(): Promise<void> },
  ) {
    this.till = new Till(books, this.inForce, options.send);
    this.chutes = new Chutes(this.till, this.inForce, faults);
    this.mech = new SerialMech(this.till, this.inForce, faults, options.log);
    this.mech.follow();
    this.told = pageSettings(this.inForce(), faults.standing, new Date());
    this.clock = setInterval(this.tellSettings, CLOCK_CHECK_MS).unref();
    faults.onChange(this.tellSettings);
    settings.onChange(() => {
      this.tellSettings();
      this.mech.follow();
      // The menu passes through other prices on its way to the one that is meant.
      void this.till.reprice(!this.inMenu);
    });
  }

  boot(): Pick<Boot, 'settings' | 'purse' | 'scores'> {
    return { settings: this.told, purse: this.till.purse, scores: this.scores.value };
  }

  pageUp(): void {
    this.mech.pageUp = true;
  }

  /** Refunds whatever the page was playing. */
  pageGone(): void {
    this.mech.pageUp = false;
    void this.till.pageGone();
  }

  addScore(mode: Mode, score: Score): Promise<void> {
    return this.setScores(mode, withScore(this.scores.value[mode], score));
  }

  /** Takes edges that have not been debounced, timed in milliseconds on any steady clock. */
  coinEdge(chute: 0 | 1, down: boolean, time: number, desk: boolean): void {
    this.chutes.edge(chute, down, time, desk);
  }

  /** Null unless a coin has gone in that the page has not yet been told of. */
  coinsShown(): Promise<void> | null {
    this.chutes.judge();
    return this.till.showing;
  }

  serviceButton(): void {
    if (!this.inMenu) void this.till.serviceCredit();
  }

  async close(): Promise<void> {
    clearInterval(this.clock);
    this.chutes.judge();
    await Promise.all([this.mech.close(), this.till.pageGone()]);
    await Promise.all([this.settings.close(), this.books.close(), this.scores.close()]);
    await this.pastFaults.close();
  }

  async setScores(mode: Mode, table: readonly Score[]): Promise<void> {
    const scores = (this.scores.value = { ...this.scores.value, [mode]: table });
    await this.scores.save();
    this.options.send({ type: 'scores', scores });
  }

  readonly inForce = (): Settings => {
    const stored = this.settings.value;
    const { freePlay, quality } = this.options;
    return { ...stored, freePlay: freePlay || stored.freePlay, quality: quality ?? stored.quality };
  };

  private readonly tellSettings = (): void => {
    const settings = pageSettings(this.inForce(), this.faults.standing, new Date());
    if (!differ(settings, this.told)) return;
    this.told = settings;
    this.options.send({ type: 'settings', settings });
  };
}

/** Refuses a data folder from a later release. Any other trouble with the disk becomes a fault. */
export async function openOffice(options: OfficeOptions): Promise<Office> {
  const faults = new Faults(options.log);
  const books = await Store.open(options.data, BOOKS_FORMAT, faults);
  const scores = await Store.open(options.data, SCORES_FORMAT, faults);
  const settings = await LiveSettings.open(options.data, faults);
  const pastFaults = await keepPastFaults(options.data, faults);
  // Nothing is sent until there is an office to boot a page from.
  let send: OfficeOptions['send'] = () => undefined;
  const office = new Office(
    { ...options, send: (message) => send(message) },
    faults,
    settings,
    books,
    scores,
    pastFaults,
  );
  // Games that were being played when main last stopped.
  await office.till.refundAll();
  if (books.value.part >= settings.value.creditPrice) await office.till.reprice(true);
  send = options.send;
  return office;
}
