import { xOf, yOf } from '../../../shared/board/board';
import { opposite } from '../../../shared/board/direction';
import { cellsStruck } from '../../../shared/tactics/blows';
import type { TacticsEvent } from '../../../shared/tactics/events';
import { type Actor, type Fight, isStanding, weaponOf } from '../../../shared/tactics/fight';
import { towards } from '../../../shared/tactics/geometry';
import { type Paced, WIND_UP } from '../../pacing/pacer';
import type { Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import { Departures } from '../parts/departures';
import { Effects } from '../parts/effects';
import type { Figures } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import type { Burst } from '../parts/particles';
import { BEARINGS, costume } from './costumes';
import { inksOf } from '../../palette/inks';
import { Performer } from './performer';
import { shapeOf } from './weapons';

type Name = 'health' | 'armour' | 'stamina' | 'winded' | 'stunned' | 'blocked' | 'swish' | 'magic' | 'alarm';

function signsOf({ colours }: Kit): Readonly<Record<Name, Burst>> {
  const inks = inksOf(colours);
  const pip = (glyph: number, colour: Rgb): Burst => ({
    glyph,
    colour,
    count: 1,
    life: 26,
    size: [0.34, 0.28],
    spread: 0.5,
    rise: 3,
    fall: 2,
  });
  const word = (glyph: number, colour: Rgb): Burst => ({
    glyph,
    colour,
    count: 1,
    life: 30,
    size: [0.4, 0.62],
    rise: 0.5,
  });
  return {
    health: pip(GLYPH.heart, inks.health),
    armour: pip(GLYPH.armour, inks.armour),
    stamina: pip(GLYPH.breath, inks.stamina),
    winded: word(GLYPH.barred, colours.paper),
    blocked: word(GLYPH.armour, colours.paper),
    alarm: word(GLYPH.warning, colours.danger),
    stunned: {
      glyph: GLYPH.star,
      colour: colours.danger,
      count: 4,
      life: 28,
      size: [0.3, 0.22],
      spread: 0.5,
      spin: 1,
    },
    swish: {
      glyph: GLYPH.tile,
      colour: colours.paper,
      count: 1,
      life: 10,
      size: [0.8, 1.05],
      alpha: 0.55,
      flat: true,
    },
    magic: {
      glyph: GLYPH.spark,
      colour: colours.paper,
      count: 8,
      life: 24,
      size: [0.4, 0.1],
      spread: 0.7,
      rise: 1.2,
    },
  };
}

/** The performers of one fight, and what each paced event makes them do. */
export class Cast {
  readonly departures = new Departures();
  readonly effects: Effects;
  /** By id. */
  private readonly performers: (Performer | undefined)[] = [];
  private readonly signs: Readonly<Record<Name, Burst>>;

  constructor(
    private readonly fight: Fight,
    private readonly kit: Kit,
    private readonly dyeOf: (actor: Actor) => Rgb,
  ) {
    this.effects = new Effects(fight.board, kit);
    this.signs = signsOf(kit);
    this.catchUp();
  }

  /** Undefined for one who has fallen, or has come so lately that nothing of him has been shown. */
  performer(id: number): Performer | undefined {
    return this.performers[id];
  }

  figuresOf(actor: Actor): Figures {
    const { colours, fine } = this.kit;
    const { look } = actor.unit;
    const shape = shapeOf(weaponOf(actor));
    return this.kit.figures(`${look} with ${shape}`, () => costume(look, shape, colours, fine));
  }

  /** Once a round has been shown: everyone is as the rules have him, whatever events were left out, `but` for some. */
  catchUp(but?: ReadonlySet<number>): void {
    const { performers, fight } = this;
    const player = performers[fight.player];
    // He may have picked up another weapon.
    if (player && !but && player.figures !== this.figuresOf(player.actor))
      performers[fight.player] = undefined;
    for (const actor of fight.actors) {
      if (but?.has(actor.id)) continue;
      if (isStanding(actor)) (performers[actor.id] ??= new Performer(actor, this.figuresOf(actor))).catchUp();
      else performers[actor.id] = undefined;
    }
  }

  play(event: Paced, tick: number, hurried: boolean): void {
    const { effects, signs } = this;
    if (event.type === 'round') for (const performer of this.performers) performer?.cut();
    else if (event.type === 'spectacle') event.play(tick, hurried);
    else if (event.type === 'stop') this.performers[event.group]?.flinch(event.dir, tick);
    else if (event.type === 'refused' && event.command.type !== 'wait')
      this.performers[this.fight.player]?.flinch(event.command.dir, tick);
    else if (
      event.type === 'blow' ||
      event.type === 'shot' ||
      event.type === 'shove' ||
      event.type === 'break'
    )
      effects.play(event, tick);
    else if (event.type === 'block') effects.emit(signs.blocked, tick, event.cell, 1.2);
    else if (event.type === 'cancel') effects.emit(signs[event.why], tick, event.cell, 1.3);
    else if (event.type === 'notice' && event.found) effects.emit(signs.alarm, tick, event.cell, 1.4);
    else if ('piece' in event) this.direct(event, tick, hurried);
  }

  private direct(event: TacticsEvent & { piece: number }, tick: number, hurried: boolean): void {
    const { effects, signs } = this;
    const { board } = this.fight;
    const performer = this.performers[event.piece];
    if (!performer) return;
    const { actor, gauges } = performer;
    switch (event.type) {
      case 'move':
        performer.move(event.from, event.cell, event.gait, tick);
        if (event.gait === 'step' && !actor.unit.formation)
          performer.facing = towards(board, event.from, event.cell);
        if (event.gait === 'teleport' || event.gait === 'swap')
          effects.emit(signs.magic, tick, event.from, 0.5);
        else effects.emit(effects.bursts.scuff, tick, event.from, 0.15);
        return;
      case 'use': {
        const { skill, cell, dir } = event;
        performer.swing(dir, tick);
        if (skill.effect === 'sneak') effects.emit(signs.magic, tick, cell, 0.5);
        if (skill.effect !== 'melee' || hurried) return;
        for (const struck of cellsStruck(board, skill, cell, dir))
          effects.emit(signs.swish, tick + WIND_UP, struck, 0.03);
        return;
      }
      case 'turn':
        performer.facing = event.dir;
        if (event.forced) effects.emit(signs.magic, tick, event.cell, 0.9);
        return;
      case 'hurt':
        performer.flinch(event.cause === 'dodge' ? opposite(event.dir) : event.dir, tick);
        for (const pip of ['health', 'armour', 'stamina'] as const) {
          gauges[pip] = Math.max(0, gauges[pip] - event.lost[pip]);
          for (let count = event.lost[pip]; count > 0; count--) effects.emit(signs[pip], tick, event.cell, 1);
        }
        return;
      case 'fall': {
        const { cell, cause, dir } = event;
        const guise = { tint: this.dyeOf(actor), scale: BEARINGS[actor.unit.look].scale };
        this.departures.add(
          performer.figures,
          cause === 'drown' ? 'drown' : 'fall',
          tick,
          xOf(board, cell),
          yOf(board, cell),
          performer.facing,
          dir,
          guise,
        );
        this.performers[event.piece] = undefined;
        effects.play(event, tick);
      }
    }
  }
}
