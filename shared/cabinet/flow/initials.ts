import { bitOf, type Edge, isButtonPress, type Seat } from '../../bus/input';
import type { Mode } from '../../game/game';
import { INITIALS, rankOf, type Score, type Tally, UNSIGNED, withScore } from '../scores';
import type { Cabinet } from './cabinet';
import { type Phase, seconds } from './phase';

const LETTERS = 3;
const TIME = seconds(30);
const ADMIRE = seconds(5);
/** Hands are still hurrying the last screen along. */
const SETTLING = 30;
const REPEAT_DELAY = 18;
const REPEAT = 5;

/** Up and down pick a letter, right or button 1 goes on, left or button 2 goes back. */
export class Initials implements Phase {
  readonly screen = 'result';
  readonly mood = 'menu';
  readonly rank: number;
  /** The letter being picked; LETTERS once they are in. */
  place = 0;
  private readonly letters = Array<number>(LETTERS).fill(0);
  private readonly others: readonly Score[];
  private touched = false;
  private deadline = TIME;
  private repeatAt = Infinity;

  constructor(
    private readonly cabinet: Cabinet,
    readonly seat: Seat,
    readonly mode: Mode,
    private readonly tally: Tally,
    private readonly next: () => void,
  ) {
    this.others = cabinet.scores[mode];
    this.rank = rankOf(this.others, tally.wins, tally.points);
    cabinet.postScore = () => this.sign();
  }

  get done(): boolean {
    return this.place === LETTERS;
  }

  get ticksLeft(): number {
    return this.deadline - this.cabinet.age;
  }

  get score(): Score {
    const picked = this.letters.map((letter) => INITIALS[letter]).join('');
    return { initials: this.done && !this.touched ? UNSIGNED : picked, ...this.tally };
  }

  get table(): Score[] {
    return withScore(this.others, this.score);
  }

  enter(): void {
    this.cabinet.out.cue('high-score');
  }

  tick(): void {
    const { age, panel } = this.cabinet;
    if (this.ticksLeft <= 0) return this.done ? this.next() : this.sign();
    if (age < this.repeatAt || this.done) return;
    if (panel.held[this.seat] & bitOf('up')) this.turn(1, REPEAT);
    else if (panel.held[this.seat] & bitOf('down')) this.turn(-1, REPEAT);
  }

  edge(edge: Edge): void {
    if (edge.seat !== this.seat || !edge.down) return;
    if (isButtonPress(edge) && this.cabinet.age < SETTLING) return;
    if (this.done) {
      if (isButtonPress(edge)) this.deadline -= seconds(2);
      return;
    }
    this.touched = true;
    const { control } = edge;
    if (control === 'up' || control === 'down') return this.turn(control === 'up' ? 1 : -1, REPEAT_DELAY);
    if (control === 'button1' && this.place === LETTERS - 1) return this.sign();
    const back = control === 'left' || control === 'button2';
    this.place = Math.max(0, Math.min(LETTERS - 1, this.place + (back ? -1 : 1)));
    this.cabinet.out.cue(back ? 'back' : 'choose');
  }

  start(seat: Seat): boolean {
    if (seat !== this.seat || this.cabinet.boot.launcher) return false;
    if (this.cabinet.age < SETTLING) return true;
    if (this.done) this.next();
    else this.sign();
    return true;
  }

  private turn(step: number, delay: number): void {
    const { cabinet, letters, place } = this;
    letters[place] = (letters[place] + step + INITIALS.length) % INITIALS.length;
    this.repeatAt = cabinet.age + delay;
    cabinet.changed = true;
    cabinet.out.cue('letter');
  }

  private sign(): void {
    const { cabinet } = this;
    cabinet.postScore = null;
    this.place = LETTERS;
    this.deadline = cabinet.age + ADMIRE;
    cabinet.changed = true;
    cabinet.out.send({ type: 'score', mode: this.mode, score: this.score });
    cabinet.out.cue('choose');
  }
}
