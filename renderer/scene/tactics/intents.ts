import { neighbour, NOBODY, NOWHERE, xOf, yOf } from '../../../shared/board/board';
import { type Dir, DIRS, DX, DY } from '../../../shared/board/direction';
import { cellsStruck } from '../../../shared/tactics/blows';
import type { TacticsEvent } from '../../../shared/tactics/events';
import { type Actor, cooldownOf, type Fight } from '../../../shared/tactics/fight';
import { distance, offset } from '../../../shared/tactics/geometry';
import { type Attack, isAttack } from '../../../shared/tactics/rules';
import { targetOf } from '../../../shared/tactics/skills';
import type { Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import { GLYPH } from '../parts/glyphs';
import type { Marks } from '../parts/marks';
import { angleOf } from '../parts/maths';

const MOST_CHEVRONS = 4;

interface Mark {
  readonly on: Marks;
  readonly glyph: number;
  readonly colour: Rgb;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly size: number;
  readonly turn: number;
  readonly alpha: number;
}

/** What is about to happen, drawn on the board. It is listed when the fight changes, and only drawn on each frame. */
export class Intents {
  private readonly marks: Mark[] = [];
  /** The first so many mark watched cells. They never fade, or a quick walk would make them flicker. */
  private watched = 0;
  private readonly facings = new Map<number, Dir>();

  constructor(
    private readonly fight: Fight,
    private readonly kit: Kit,
  ) {}

  clear(): void {
    this.marks.length = this.watched = 0;
    this.facings.clear();
  }

  /** The way that he faces as he acts in the previewed round. */
  facingOf(actor: Actor): Dir {
    return this.facings.get(actor.id) ?? actor.facing;
  }

  /** What he has chosen to do. `colour` is his side's. */
  addIntent(actor: Actor, colour: Rgb): void {
    const { signs, colours } = this.kit;
    const { cell, aim, action } = actor;
    const skill = actor.skills[actor.slot];
    if (action === 'step') this.addStep(cell, neighbour(this.fight.board, cell, aim), aim, colour);
    else if (action === 'run')
      for (const ahead of [0, 1])
        this.addStep(
          offset(this.fight.board, cell, aim, ahead, 0),
          offset(this.fight.board, cell, aim, ahead + 1, 0),
          aim,
          colour,
        );
    else if (action === 'use' && isAttack(skill))
      this.addAttack(cell, aim, skill, cellsStruck(this.fight.board, skill, cell, aim), colours.danger);
    else if (action === 'turn') this.addBadge(cell, GLYPH.about, colour);
    else if (actor.quarry !== NOBODY) this.addBadge(cell, GLYPH.waiting, colours.paper);
    if (actor.quarry === NOBODY)
      this.add(
        signs,
        actor.errand === NOWHERE ? GLYPH.eye : GLYPH.query,
        colours.paper,
        cell,
        0.3,
        -0.3,
        0.32,
      );
  }

  /** The side on which a wall of shields turns every blow. */
  addFront({ cell, facing }: Actor): void {
    const { ground, colours } = this.kit;
    this.add(
      ground,
      GLYPH.front,
      colours.paper,
      cell,
      DX[facing] * 0.14,
      DY[facing] * 0.14,
      1.14,
      angleOf(facing),
    );
  }

  /** A cell in which the player would be seen. */
  addWatched(cell: number, wash = 0.6): void {
    const { ground, colours } = this.kit;
    this.add(ground, GLYPH.tile, colours.terracotta, cell, 0, 0, 1.08, 0, wash);
    this.add(ground, GLYPH.eye, colours.paper, cell, 0, 0, 0.36, 0, 0.8);
    this.watched = this.marks.length;
  }

  /** Where the player's picked skill would go, each way that it can. */
  addTargets(slot: number): void {
    const { fight, kit } = this;
    const player = fight.actors[fight.player];
    if (slot >= player.skills.length || cooldownOf(fight, player, slot) > 0) return;
    const skill = player.skills[slot];
    for (const dir of DIRS) {
      const target = targetOf(fight, player, skill, dir);
      if (target === NOWHERE) continue;
      for (const cell of isAttack(skill) ? cellsStruck(fight.board, skill, player.cell, dir) : [target])
        this.add(kit.ground, GLYPH.brackets, kit.colours.paper, cell, 0, 0, 1.12);
    }
  }

  /** The moves and blows of a previewed round, where they would really fall. */
  addPreview(events: readonly TacticsEvent[], colourOf: (actor: Actor) => Rgb): void {
    const { fight } = this;
    const { ground, colours } = this.kit;
    events.forEach((event, index) => {
      if (event.type === 'use' || event.type === 'turn') this.facings.set(event.piece, event.dir);
      if (event.type === 'move') {
        const dx = xOf(fight.board, event.cell) - xOf(fight.board, event.from);
        const dz = yOf(fight.board, event.cell) - yOf(fight.board, event.from);
        const colour = event.gait === 'step' ? colourOf(fight.actors[event.piece]) : colours.paper;
        const length = Math.abs(dx + dz);
        this.add(ground, GLYPH.ring, colour, event.from, 0, 0, 0.62);
        for (let along = 0.42; along < length - 0.3; along += 0.5)
          this.add(
            ground,
            GLYPH.arrow,
            colour,
            event.from,
            (dx * along) / length,
            (dz * along) / length,
            0.48,
            Math.atan2(dz, dx),
          );
      } else if (event.type === 'use' && isAttack(event.skill)) {
        const { cell, dir, skill, piece } = event;
        const next = events[index + 1];
        const cells =
          skill.effect === 'melee'
            ? cellsStruck(fight.board, skill, cell, dir)
            : next?.type === 'shot'
              ? [next.cell]
              : [];
        this.addAttack(cell, dir, skill, cells, piece === fight.player ? colours.paper : colours.danger);
      }
    });
  }

  /** A sign at his shoulder. */
  addBadge(cell: number, glyph: number, colour: Rgb): void {
    this.add(this.kit.signs, glyph, colour, cell, 0.3, -0.3, 0.32);
  }

  addSign(cell: number, glyph: number, colour: Rgb, size: number): void {
    this.add(this.kit.signs, glyph, colour, cell, 0, -0.3, size);
  }

  draw(alpha: number): void {
    for (let i = 0; i < this.marks.length; i++) {
      const mark = this.marks[i];
      mark.on
        .put(mark.glyph, mark.colour)
        .at(mark.x, mark.y, mark.z)
        .size(mark.size, mark.size)
        .turn(mark.turn)
        .alpha(mark.alpha * (i < this.watched ? 1 : alpha));
    }
  }

  private addStep(from: number, to: number, dir: Dir, colour: Rgb): void {
    const { ground } = this.kit;
    this.add(ground, GLYPH.ring, colour, to, 0, 0, 0.72, 0, 0.9);
    // To the north, his own head would hide an arrow that was any nearer.
    const along = DY[dir] < 0 ? 1 : 0.8;
    this.add(ground, GLYPH.arrow, colour, from, DX[dir] * along, DY[dir] * along, 0.56, angleOf(dir));
  }

  /** Stripes on each cell that it lands on, and a chevron for each point of damage. */
  private addAttack(from: number, dir: Dir, attack: Attack, cells: readonly number[], colour: Rgb): void {
    const { ground, signs } = this.kit;
    for (const cell of cells) {
      this.add(ground, GLYPH.tile, colour, cell, 0, 0, 1.1, 0, 0.45);
      this.add(ground, GLYPH.hazard, colour, cell, 0, 0, 1.12);
    }
    const length =
      attack.effect === 'shot' && cells.length > 0 ? distance(this.fight.board, from, cells[0]) : 1;
    for (let along = 0.5; along < length - 0.8; along += 0.25)
      this.add(ground, GLYPH.pip, colour, from, DX[dir] * along, DY[dir] * along, 0.18);
    const count = Math.min(MOST_CHEVRONS, attack.damage);
    for (let i = 0; i < count; i++) {
      const along = length - 0.5 + (i - (count - 1) / 2) * 0.13;
      // Beside the line between them, where neither a head nor a plate is.
      const [dx, dz] = DX[dir] === 0 ? [DY[dir] * 0.34, DY[dir] * along + 0.24] : [DX[dir] * along, -0.2];
      this.add(signs, GLYPH.chevron, colour, from, dx, dz, 0.34, angleOf(dir));
    }
  }

  private add(
    on: Marks,
    glyph: number,
    colour: Rgb,
    cell: number,
    dx: number,
    dz: number,
    size: number,
    turn = 0,
    alpha = 1,
  ): void {
    const { board } = this.fight;
    this.marks.push({
      on,
      glyph,
      colour,
      x: xOf(board, cell) + 0.5 + dx,
      y: 0.02,
      z: yOf(board, cell) + 0.5 + dz,
      size,
      turn,
      alpha,
    });
  }
}
