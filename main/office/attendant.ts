import { statfs } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../package.json';
import { showTime } from '../../shared/cabinet/option-kinds';
import { SECTIONS, SETTING_NAMES, STANDARD_SETTINGS, type SettingName } from '../../shared/cabinet/options';
import { Refusal } from '../../shared/game/refusal';
import type { Report, ServiceRequest, ServiceToMain, ServiceToPage } from '../../shared/link/service';
import { localDate } from '../money/books';
import { takingsOf } from '../money/takings';
import { readSettings } from '../settings/settings-file';
import { causeOf } from '../storage/causes';
import { exportCabinet } from './export';
import type { Office } from './office';
import { drives, serialPorts } from './plugged-in';

const PIN_TRIES = 5;
const PIN_WAIT_MS = 60_000;

/** The wiring and the PIN belong to the cabinet, so a return to standard leaves them. */
const RESETTABLE = Object.keys({ ...SECTIONS.Pricing, ...SECTIONS.Game, ...SECTIONS.Sound }) as SettingName[];

function localTime(time: Date): string {
  return `${localDate(time)} ${showTime(time.getHours() * 60 + time.getMinutes())}`;
}

/** Does the service menu's jobs, one at a time, and answers each with a fresh report. */
export class Attendant {
  private unlocked = false;
  private wrongPins = 0;
  private lockedUntil = 0;
  private ports: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly office: Office,
    private readonly data: string,
    private readonly exit: () => void,
  ) {}

  serve({ serial, request }: Omit<ServiceToMain, 'type'>): Promise<ServiceToPage | null> {
    // At once, and not in turn: it decides what the very next press of Service means.
    if (request.job === 'open' || request.job === 'close') this.office.inMenu = request.job === 'open';
    const answer = this.queue.then(() => this.answer(serial, request));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async answer(serial: number, request: ServiceRequest): Promise<ServiceToPage | null> {
    if (request.job === 'close') {
      if (this.unlocked) await this.office.till.reprice(true);
      this.unlocked = false;
      return null;
    }
    if (request.job === 'open') this.unlocked = this.accepts(request.pin);
    if (!this.unlocked) {
      const waitSeconds = Math.max(0, Math.ceil((this.lockedUntil - performance.now()) / 1000));
      return { type: 'locked', serial, waitSeconds };
    }
    const outcome = await this.carryOut(request).catch((error) => `That failed: ${causeOf(error)}`);
    return { type: 'report', serial, report: await this.report(), outcome: outcome ?? null };
  }

  private accepts(tried: string): boolean {
    const { pin } = this.office.settings.value;
    if (pin === '') return true;
    if (tried === '' || performance.now() < this.lockedUntil) return false;
    this.wrongPins = tried === pin ? 0 : this.wrongPins + 1;
    if (this.wrongPins >= PIN_TRIES) {
      this.lockedUntil = performance.now() + PIN_WAIT_MS;
      this.office.faults.note('pin', `A wrong PIN was tried ${this.wrongPins} times running.`);
    }
    return tried === pin;
  }

  private async carryOut(request: ServiceRequest): Promise<string | undefined> {
    const { office } = this;
    const { till, settings } = office;
    switch (request.job) {
      case 'open':
        await this.findPorts();
        break;
      case 'set': {
        const { values, problems } = readSettings(`${request.name}: ${request.text}`);
        if (problems.length > 0) throw new Refusal(problems[0]);
        await settings.change({ [request.name]: values[request.name] });
        if (request.name === 'serialMech') await this.findPorts();
        break;
      }
      case 'standard-settings':
        await settings.change(Object.fromEntries(RESETTABLE.map((name) => [name, STANDARD_SETTINGS[name]])));
        return 'Pricing, game and sound are back to standard.';
      case 'reset-period':
        await till.resetPeriod();
        return 'A new period has begun.';
      case 'clear-credits':
        await till.clearCredits();
        return 'The credits are cleared.';
      case 'strike': {
        const table = office.boot().scores[request.mode];
        const row = table.findLastIndex((score) => isDeepStrictEqual({ ...score }, { ...request.score }));
        if (row >= 0) await office.setScores(request.mode, table.toSpliced(row, 1));
        break;
      }
      case 'clear-scores':
        await office.setScores(request.mode, []);
        break;
      case 'dismiss-faults':
        office.faults.dismissNotes();
        break;
      case 'export':
        return `Saved in ${await exportCabinet(office, this.data)}`;
      case 'exit':
        this.exit();
    }
    return undefined;
  }

  private async findPorts(): Promise<void> {
    if (this.office.settings.value.serialMech !== 'none') this.ports = await serialPorts();
  }

  private async report(): Promise<Report> {
    const { office, data } = this;
    const disk = await statfs(data).catch(() => null);
    const { books } = office.till;
    const settings = office.settings.value;
    const inForce = office.inForce();
    const now = new Date();
    return {
      settings,
      overruled: SETTING_NAMES.filter((name) => settings[name] !== inForce[name]),
      lifetime: books.lifetime,
      period: books.period,
      ...takingsOf(books, now),
      faults: office.faults.list.map(({ text, at }) => ({ text, at: at && localTime(at) })),
      serialPorts: this.ports,
      drives: await drives(),
      clock: localTime(now),
      uptimeSeconds: Math.floor(process.uptime()),
      freeBytes: disk && disk.bavail * disk.bsize,
      version,
      data,
    };
  }
}
