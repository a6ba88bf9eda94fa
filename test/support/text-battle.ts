import { Battle } from '../../shared/battle/battle';
import type { BattleEvent } from '../../shared/battle/events';
import { soldierAt } from '../../shared/battle/field';
import { openingField } from '../../shared/battle/opening';
import type { BattleRules } from '../../shared/battle/setup';
import type { Dir } from '../../shared/board/direction';
import { type Control, edge, type Seat } from '../../shared/bus/input';
import { content } from './content';

const ARROWS = '^>v<';

const linesOf = (text: string) => text.trim().split(/\s+/);

/**
 * A Battle drawn as an arena is. Orders go by letter: `'>'` marches east, and `'halt ^'` stands facing north.
 * Others stand facing the enemy goal.
 */
export class TextBattle {
  readonly game: Battle;
  /** Of the last call that played. */
  events: BattleEvent[] = [];
  private readonly letters = new Map<number, string>();
  private readonly rows: string[];

  constructor(picture: string, orders: Record<string, string> = {}, rules: Partial<BattleRules> = {}) {
    this.rows = linesOf(picture);
    const arena = { id: 'test', name: 'Test', rows: this.rows };
    const field = openingField({ mode: 'battle', seed: 1, rules: { ...content.battle, ...rules }, arena });
    field.owner = 0;
    for (const formation of field.formations)
      this.letters.set(formation.id, this.rows.join('')[formation.members[0].cell]);
    this.game = new Battle(field);
    for (const [letter, order] of Object.entries(orders)) {
      this.order(letter, order);
      for (const soldier of this.of(letter).members) soldier.facing = this.of(letter).heading;
    }
  }

  get field() {
    return this.game.field;
  }

  get score() {
    return this.field.armies.map((army) => army.score);
  }

  of(letter: string) {
    return this.field.formations.find((formation) => this.letters.get(formation.id) === letter)!;
  }

  order(letter: string, order: string) {
    Object.assign(this.of(letter), {
      heading: ARROWS.indexOf(order.at(-1)!) as Dir,
      marching: order.length === 1,
    });
    return this;
  }

  orderOf(letter: string) {
    const { marching, heading } = this.of(letter);
    return `${marching ? '' : 'halt '}${ARROWS[heading]}`;
  }

  /** A formation that was not drawn is `N` or `n`. */
  letterOf(id: number, side: Seat) {
    return this.letters.get(id) ?? 'Nn'[side];
  }

  /** Rows joined by spaces, as `linesOf` would read them. */
  get picture() {
    const { width } = this.field.board;
    const mark = (drawn: string, cell: number) => {
      const soldier = soldierAt(this.field, cell);
      return soldier ? this.letterOf(soldier.formation.id, soldier.side) : drawn.replace(/[^~G#]/, '.');
    };
    return this.rows
      .map((row, y) => [...row].map((drawn, x) => mark(drawn, y * width + x)).join(''))
      .join(' ');
  }

  hand(seat: Seat = 0) {
    return this.letterOf(this.game.commanders[seat].hand, seat);
  }

  standard(seat: Seat = 0) {
    const { standard } = this.game.commanders[seat];
    return [standard % this.field.board.width, Math.floor(standard / this.field.board.width)];
  }

  beats(count = 1) {
    return this.play(String(count * this.game.setup.rules.ticksPerBeat));
  }

  /** `+up` presses, `-up` releases and `up` does both, each taking a tick; a number waits that many ticks. */
  play(script: string, seat: Seat = 0) {
    this.events = [];
    for (const word of linesOf(script)) {
      const wait = Number(word);
      for (let tick = 0; tick < wait; tick++) this.events.push(...this.game.step([]));
      if (wait >= 0) continue;
      const name = word.replace(/^[+-]/, '');
      const control = ({ march: 'button1', form: 'button2' }[name] ?? name) as Control;
      const downs = name === word ? [true, false] : [word[0] === '+'];
      this.events.push(...this.game.step(downs.map((down) => edge(seat, control, down))));
    }
    return this;
  }
}

/** The picture after some beats. */
export function after(picture: string, orders: Record<string, string>, beats = 1) {
  return new TextBattle(picture, orders).beats(beats).picture;
}
