import { Battle } from '../../battle/battle';
import { Bus } from '../../bus/bus';
import { type Edge, isButtonPress, type Seat } from '../../bus/input';
import { battleSetup } from '../../content/content';
import { type Mode, MODES } from '../../game/game';
import type { Cabinet } from './cabinet';
import { Duel } from './duel';
import { type Phase, seconds } from './phase';
import type { Ticket } from './tickets';

const PATIENCE = seconds(10);
/** Moving the stick buys more time, up to this much in all. */
const LONGEST = seconds(30);

export class Select implements Phase {
  readonly screen = 'select';
  readonly mood = 'menu';
  readonly modes: readonly Mode[];
  choice = 0;
  private deadline = PATIENCE;
  private readonly backdrop: Bus<Battle>;

  constructor(
    private readonly cabinet: Cabinet,
    readonly seat: Seat,
    private readonly ticket: Ticket,
  ) {
    const { content, settings } = cabinet;
    this.modes = MODES.filter((mode) => settings.modes.includes(mode));
    this.backdrop = new Bus(Battle.open(battleSetup(content, content.arenas[0], 0)), []);
  }

  get ticksLeft(): number {
    return this.deadline - this.cabinet.age;
  }

  /** Only Battle is for two. */
  get joinable(): boolean {
    return this.modes.includes('battle');
  }

  enter(): void {
    this.cabinet.show(this.backdrop.game);
    this.cabinet.out.shoot({ kind: 'title' });
    this.cabinet.out.cue('start');
  }

  tick(): void {
    if (this.ticksLeft <= 0) this.choose();
  }

  edge(edge: Edge): void {
    if (edge.seat !== this.seat || !edge.down) return;
    if (isButtonPress(edge)) return this.choose();
    const step = edge.control === 'left' || edge.control === 'up' ? -1 : 1;
    this.choice = (this.choice + step + this.modes.length) % this.modes.length;
    this.deadline = Math.min(LONGEST, this.cabinet.age - (this.cabinet.age % seconds(1)) + PATIENCE);
    this.cabinet.out.cue('move');
  }

  start(seat: Seat): boolean {
    if (seat === this.seat) this.choose();
    else if (this.joinable) Duel.join(this.cabinet, this.seat, this.ticket);
    return true;
  }

  private choose(): void {
    this.cabinet.out.cue('choose');
    this.cabinet.startSolo(this.modes[this.choice], this.seat, this.ticket);
  }
}
