import { bitOf, type Control, type Edge } from '../../bus/input';
import type { CabinetButton, ToMain, ToPage } from '../../link/messages';
import type { Report, ServiceRequest } from '../../link/service';
import type { Cabinet } from '../flow/cabinet';
import { type Phase, seconds, wholeSeconds } from '../flow/phase';
import { optionOf, type SettingName, type Settings } from '../options';
import { type MenuKey, type MenuPage, type Row, type Sheet, stepped } from './sheet';

const TIME_OUT = seconds(180);
const WARNING = seconds(15);
const REFRESH = seconds(2);
const REPEAT_DELAY = 20;
const REPEAT = 5;

const KEYS: Readonly<Record<Control, MenuKey>> = {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
  button1: 'choose',
  button2: 'back',
};

/** Where the menu starts, and what it shows while it is locked. */
export interface Entrances {
  top(menu: ServiceMenu): MenuPage;
  lock(menu: ServiceMenu): MenuPage;
}

interface Open {
  readonly page: MenuPage;
  cursor: number;
  /** Hears main while this page is open, even under another. */
  listener?(message: ToPage): void;
}

/** The operator's menu: a stack of pages over main's latest report. */
export class ServiceMenu implements Phase {
  readonly screen = 'service';
  readonly mood = 'silent';
  /** Pages other than the lock are opened only once there is one. */
  report!: Report;
  controls: Extract<ToPage, { type: 'controls' }> | null = null;
  /** How the last job went. It stands in place of the help until the next key. */
  notice: string | null = null;
  private stack: Open[] = [];
  private unlocked = false;
  /** It waits until the menu is unlocked, or Test would be a refund for anyone who can reach it. */
  private interrupted: Phase | null;
  private serial = 0;
  /** Changes that main has not yet answered, shown meanwhile so that a held stick runs smoothly. */
  private unanswered: { serial: number; name: SettingName; value: unknown }[] = [];
  private idle = 0;
  private held: { edge: Edge; ticks: number } | null = null;

  constructor(
    readonly cabinet: Cabinet,
    private readonly entrances: Entrances,
  ) {
    this.interrupted = cabinet.phase;
  }

  /** A resting loop ticks in bursts, which would make a held stick stutter. */
  get still(): boolean {
    return !this.held || this.held.ticks < REPEAT_DELAY / 2;
  }

  get settings(): Settings {
    return this.unanswered.reduce(
      (all, { name, value }) => ({ ...all, [name]: value }),
      this.report.settings,
    );
  }

  get cursor(): number {
    return this.stack.at(-1)?.cursor ?? 0;
  }

  /** The seconds until an untouched menu closes, once they are few. */
  get closingIn(): number | null {
    return TIME_OUT - this.idle < WARNING ? wholeSeconds(TIME_OUT - this.idle) : null;
  }

  get sheet(): Sheet {
    const open = this.stack.at(-1);
    if (!open) return { title: 'Service', rows: [] };
    const sheet = open.page(open.cursor);
    const out: Row = {
      label: this.stack.length > 1 ? 'Back' : 'Back to the game',
      choose: () => this.back(),
    };
    const rows = sheet.key || sheet.question ? sheet.rows : [...sheet.rows, out];
    open.cursor = Math.max(0, Math.min(open.cursor, rows.length - 1));
    return { ...sheet, rows };
  }

  enter(): void {
    this.idle = 0;
    this.held = null;
    if (this.stack.length === 0) this.ask({ job: 'open', pin: '' });
    this.send({ type: 'watch-controls', on: true });
    this.cabinet.out.cue('panel');
  }

  close(): void {
    this.send({ type: 'remap', action: null });
    this.send({ type: 'watch-controls', on: false });
    this.ask({ job: 'close' });
  }

  tick(): void {
    const { cabinet, held } = this;
    if (++this.idle >= TIME_OUT) return this.leave();
    if (this.unlocked && cabinet.age % REFRESH === 0) this.ask({ job: 'look' });
    if (!held || ++held.ticks < REPEAT_DELAY || held.ticks % REPEAT !== 0) return;
    const { seat, control } = held.edge;
    // A stick that is held for a long time may be stuck, so repeats do not put off the time-out.
    if (cabinet.panel.held[seat] & bitOf(control) && !this.sheet.key) this.press(KEYS[control], false, true);
    else this.held = null;
  }

  edge(edge: Edge): void {
    this.idle = 0;
    this.held = edge.down && !edge.control.startsWith('button') ? { edge, ticks: 0 } : null;
    if (edge.down) this.press(KEYS[edge.control], false);
  }

  button(button: CabinetButton): void {
    this.idle = 0;
    if (button === 'service' || button === 'test') this.press(button === 'test' ? 'choose' : 'next', true);
  }

  message(message: ToPage): void {
    if (message.type === 'controls') this.controls = message;
    if (message.type === 'switch-seen') this.idle = 0;
    if (message.type === 'report') {
      this.report = message.report;
      this.notice = message.outcome ?? this.notice;
      this.unanswered = this.unanswered.filter(({ serial }) => serial > message.serial);
      if (!this.unlocked) this.unlock();
    } else if (message.type === 'locked' && (this.unlocked || this.stack.length === 0)) this.restart(false);
    for (const open of [...this.stack]) open.listener?.(message);
  }

  send(message: ToMain): void {
    this.cabinet.out.send(message);
  }

  ask(request: ServiceRequest): void {
    this.send({ type: 'service', serial: ++this.serial, request });
  }

  set(name: SettingName, value: unknown): void {
    this.ask({ job: 'set', name, text: optionOf(name).kind.write(value) });
    this.unanswered.push({ serial: this.serial, name, value });
  }

  /** `make` may call `listen` to hear main's messages for as long as its page is open. */
  open(make: (menu: ServiceMenu) => MenuPage): void {
    let page: MenuPage | null = null;
    this.stack.push({ page: (cursor) => (page as MenuPage)(cursor), cursor: 0 });
    page = make(this);
  }

  listen(listener: (message: ToPage) => void): void {
    this.stack[this.stack.length - 1].listener = listener;
  }

  moveTo(cursor: number): void {
    this.stack[this.stack.length - 1].cursor = cursor;
  }

  back(): void {
    this.stack.pop();
    if (this.stack.length === 0) this.leave();
  }

  private leave(): void {
    if (this.interrupted) this.cabinet.resume(this.interrupted);
    else this.cabinet.finish();
  }

  /** Whatever was being played is refunded. */
  private unlock(): void {
    this.interrupted = null;
    this.cabinet.tickets.refundAll();
    this.cabinet.wrapUp();
    this.restart(true);
  }

  private restart(unlocked: boolean): void {
    this.unlocked = unlocked;
    this.stack = [];
    this.open(unlocked ? this.entrances.top : this.entrances.lock);
  }

  private press(key: MenuKey, fromDoor: boolean, repeat = false): void {
    const { cabinet, sheet, cursor } = this;
    if (this.stack.length === 0) return;
    cabinet.changed = true;
    this.notice = null;
    if (sheet.key) return sheet.key(key, fromDoor);
    const row = sheet.rows[cursor];
    if (key === 'back') {
      cabinet.out.cue('back');
      this.back();
    } else if (key === 'choose') {
      if (!row.silent) cabinet.out.cue(row.choose || row.adjust ? 'choose' : 'refuse');
      if (row.choose) row.choose();
      else row.adjust?.(1, true);
    } else if (key === 'left' || key === 'right') {
      if (row.adjust) cabinet.out.cue('move');
      row.adjust?.(key === 'left' ? -1 : 1, false);
    } else {
      this.moveTo(stepped(cursor, key === 'up' ? -1 : 1, sheet.rows.length, !repeat));
      if (this.cursor !== cursor) cabinet.out.cue('move');
    }
  }
}
