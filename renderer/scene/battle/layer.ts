import type { Battle } from '../../../shared/battle/battle';
import type { BattleEvent } from '../../../shared/battle/events';
import { formationById, soldierBeside } from '../../../shared/battle/field';
import { BREAKABLE, xOf, yOf } from '../../../shared/board/board';
import { opposite } from '../../../shared/board/direction';
import { type Seat, SEATS } from '../../../shared/bus/input';
import type { GameEvent } from '../../../shared/modes/games';
import { liveryOf } from '../../palette/colours';
import { type Subject, wholeBoard } from '../camera/director';
import type { Diorama } from '../diorama/diorama';
import type { Setting } from '../diorama/site';
import type { Kit } from '../kit';
import type { Frame, Layer } from '../layer';
import { Departures } from '../parts/departures';
import { Effects } from '../parts/effects';
import { type Figures, Pose } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { dressOf, hoplite } from '../parts/hoplite';
import { chance } from '../parts/maths';
import { amphora, flag } from '../parts/objects';
import type { Burst } from '../parts/particles';
import { Banners } from './banners';
import { findAction, findHero } from './interest';
import { Omens } from './omens';
import { Orders } from './orders';
import { Rhythm } from './rhythm';
import { Tally } from '../parts/tally';
import { Troops } from './troops';

const SETTING: Setting = {};
/** Ticks between handfuls of laurel over the winners. */
const CHEER = 9;

export class BattleLayer implements Layer {
  readonly diorama: Diorama;
  readonly subject: Subject;
  private readonly rhythm = new Rhythm();
  private readonly departures = new Departures();
  private readonly banners = new Banners();
  private readonly pose = new Pose();
  private readonly hoplites: Figures[];
  private readonly flags: Figures[];
  private readonly jars: Figures;
  private readonly jarCells: number[];
  private readonly troops: Troops;
  private readonly orders: Orders;
  private readonly omens: Omens;
  private readonly effects: Effects;
  /** For each side, the ring that answers an order. */
  private readonly rings: Burst[];
  private readonly tallies: Tally[];
  /** Whose army the opening looks at. */
  private star: Seat = 0;
  private cheered = 0;

  constructor(
    private readonly battle: Battle,
    private readonly kit: Kit,
  ) {
    const { board } = battle.field;
    const { colours, fine } = kit;
    this.diorama = kit.diorama(board, SETTING);
    this.subject = wholeBoard(board);
    this.hoplites = SEATS.map((side) =>
      kit.figures(`hoplite ${side}`, () => hoplite(colours, dressOf(colours, side), fine), true),
    );
    this.flags = SEATS.map((side) =>
      kit.figures(`flag ${side}`, () => flag(colours, dressOf(colours, side))),
    );
    this.jars = kit.figures('amphora', () => amphora(colours, fine), true);
    this.jarCells = [...board.terrain.keys()].filter((cell) => board.terrain[cell] === BREAKABLE);
    this.troops = new Troops(battle, kit, this.hoplites, this.rhythm);
    this.orders = new Orders(battle, kit, this.flags, this.rhythm);
    this.omens = new Omens(battle, kit, this.rhythm);
    this.effects = new Effects(board, kit);
    this.rings = SEATS.map((side) => {
      const colour = liveryOf(colours, side).main;
      return { glyph: GLYPH.ring, colour, count: 1, life: 16, size: [0.9, 1.8], flat: true };
    });
    this.tallies = SEATS.map((side) => new Tally(board, liveryOf(colours, side).light));
    this.findSubject();
  }

  onEvent(event: GameEvent): void {
    const { effects, hoplites } = this;
    const { tick, field } = this.battle;
    const { board } = field;
    switch (event.type) {
      case 'beat':
        this.omens.forget();
        return this.findSubject();
      case 'standard':
        if (event.took) this.omens.forget();
        return;
      case 'order':
        this.omens.forget();
        return this.acknowledge(event);
      case 'score':
        this.departures.add(
          hoplites[event.side],
          'score',
          tick,
          xOf(board, event.cell),
          yOf(board, event.cell),
          event.dir,
          event.dir,
        );
        this.banners.plant(this.flags[event.side], tick, xOf(board, event.cell), yOf(board, event.cell));
        this.tallies[event.side].add(field.setup.rules.goalPoints, tick, event.from);
        return effects.emit(effects.bursts.laurel, tick + 14, event.cell, 0.8);
      case 'arrive':
        for (const { cell } of formationById(field, event.group)?.members ?? [])
          effects.emit(effects.bursts.dust, tick + 10, cell, 0.15);
        return;
      case 'step':
        return this.raiseDust(event.group);
      case 'fall': {
        const exit = event.cause === 'drown' ? 'drown' : 'fall';
        this.departures.add(
          hoplites[event.side],
          exit,
          tick,
          xOf(board, event.cell),
          yOf(board, event.cell),
          event.facing,
          event.dir,
        );
        return effects.play(event, tick);
      }
      case 'blow':
        this.troops.strike(event.piece);
        return effects.play(event, tick);
      case 'break':
        if (event.cash > 0) this.tallies[event.side].add(event.cash, tick, event.cell);
        return effects.play(event, tick);
      case 'shove':
      case 'shot':
        return effects.play(event, tick);
    }
  }

  draw(frame: Readonly<Frame>): void {
    const { field, result } = this.battle;
    this.rhythm.follow(this.battle, frame);

    if (frame.shot.kind === 'opening' && (frame.shot.seat ?? 0) !== this.star) {
      this.star = frame.shot.seat ?? 0;
      this.findSubject();
    }
    if (this.rhythm.commanding) {
      this.orders.draw(frame);
      this.omens.draw(frame);
    }
    this.troops.draw(frame);
    this.departures.draw(frame);
    this.banners.draw(frame);
    for (let side = 0; side < 2 && !frame.scenic; side++) this.tallies[side].draw(frame, this.kit.signs);
    for (let i = 0; i < this.jarCells.length; i++) {
      const cell = this.jarCells[i];
      if (field.board.terrain[cell] === BREAKABLE)
        this.jars.add(this.pose.reset(xOf(field.board, cell), yOf(field.board, cell)));
    }
    if (result && result.winner !== null && frame.tick >= this.cheered + CHEER)
      this.cheer(Math.floor(frame.tick));
  }

  private findSubject(): void {
    const { field, result } = this.battle;
    findAction(field, this.subject.action);
    findHero(field, result?.winner ?? this.star, this.subject);
  }

  private acknowledge({ order, side, group }: BattleEvent & { type: 'order' }): void {
    if (order !== 'join' && order !== 'split' && order !== 'halt') return;
    for (const { cell } of formationById(this.battle.field, group)?.members ?? [])
      this.effects.emit(this.rings[side], this.battle.tick, cell, 0.04);
  }

  /** Behind the rear rank only: the rest would be hidden. */
  private raiseDust(group: number): void {
    const { field, tick } = this.battle;
    for (const soldier of formationById(field, group)?.members ?? []) {
      const behind = soldierBeside(field, soldier, opposite(soldier.facing));
      if (!behind && soldier.from >= 0)
        this.effects.emit(this.effects.bursts.scuff, tick + 3, soldier.from, 0.15);
    }
  }

  private cheer(tick: number): void {
    const { x, z } = this.subject.hero;
    this.cheered = tick;
    this.kit.particles.emit(
      this.effects.bursts.laurel,
      tick,
      x + 5 * chance(tick, 0, 1) - 2.5,
      1.8,
      z + 4 * chance(tick, 0, 2) - 2,
    );
  }
}
