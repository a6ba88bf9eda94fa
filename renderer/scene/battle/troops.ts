import { NOWHERE, xOf, yOf } from '../../../shared/board/board';
import type { Battle } from '../../../shared/battle/battle';
import { forwardOf, type Soldier, soldierBeside } from '../../../shared/battle/field';
import { DX, DY } from '../../../shared/board/direction';

import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { type Figures, Pose, UPRIGHT } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { angleOf, arch, closing, easeOut, lerp, progress, TAU, turnBetween } from '../parts/maths';
import type { Rhythm } from './rhythm';

const MARCHING_SPEAR = 0.62;
const LEVEL_SPEAR = 0.06;
const LOW_STAMINA = 3;
/** As large as he can be with his rank-mates still told apart. */
const STATURE = 1.06;

/** What is remembered of a soldier between frames, so that he turns and lowers his spear smoothly. */
class Bearing {
  soldier: Soldier | null = null;
  yaw = 0.5;
  raise = 0.5;
  lean = 0.5;
  brace = 0.5;
  /** The beat on which he last struck. */
  blowBeat = -1;
}

/** The living. */
export class Troops {
  private readonly pose = new Pose();
  private readonly bearings: Bearing[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly kit: Kit,
    private readonly figures: readonly Figures[],
    private readonly rhythm: Rhythm,
  ) {}

  strike(id: number): void {
    const { field } = this.battle;
    if (field.soldiers[id].cell !== NOWHERE) this.bearingOf(field.soldiers[id]).blowBeat = field.beat;
  }

  draw(frame: Readonly<Frame>): void {
    const { field, commanders, result } = this.battle;
    for (let f = 0; f < field.formations.length; f++) {
      const { members, side, id } = field.formations[f];
      for (let m = 0; m < members.length; m++) {
        const soldier = members[m];
        this.place(soldier);
        this.carry(soldier, frame);
        if (result) this.takeResult(soldier, frame);
        else if (this.rhythm.commanding) this.showState(soldier, frame);
        if (this.rhythm.commanding && commanders[side].hand === id) this.pose.glow = 1;
        this.figures[side].add(this.pose);
        if (!this.kit.fine)
          this.kit.ground
            .put(GLYPH.blob, this.kit.colours.ink)
            .at(this.pose.x + 0.08, 0.02, this.pose.z)
            .size(0.95, 0.8)
            .alpha(0.3);
      }
    }
  }

  private bearingOf(soldier: Soldier): Bearing {
    const bearing = (this.bearings[soldier.id] ??= new Bearing());
    if (bearing.soldier === soldier) return bearing;
    bearing.soldier = soldier;
    bearing.yaw = angleOf(soldier.facing);
    bearing.raise = UPRIGHT;
    bearing.lean = bearing.brace = 0;
    bearing.blowBeat = -1;
    return bearing;
  }

  /** Puts him part way through his step. Everybody steps on the same foot. */
  private place({ cell, from, side }: Soldier): void {
    const { board, beat } = this.battle.field;
    const { step, lag } = this.rhythm;
    const pose = this.pose.reset(xOf(board, cell), yOf(board, cell));
    pose.scale = STATURE;
    if (from === cell) return;
    pose.stride = (beat & 1 ? 0.85 : -0.85) * arch(step);
    pose.roll = pose.stride * 0.06;
    pose.y = 0.09 * arch(step);
    if (from === NOWHERE) {
      pose.x -= DX[forwardOf(side)] * lag * 0.8;
      pose.y *= 4;
      pose.scale *= easeOut(progress(step, -0.2, 0.6));
    } else {
      pose.x += (xOf(board, from) - xOf(board, cell)) * lag;
      pose.z += (yOf(board, from) - yOf(board, cell)) * lag;
    }
  }

  /** Spears stand up at the halt, slope on the march and come level against an enemy. */
  private carry(soldier: Soldier, frame: Readonly<Frame>): void {
    const { pose } = this;
    const { field, result } = this.battle;
    const { phase } = this.rhythm;
    const { formation, facing } = soldier;
    const bearing = this.bearingOf(soldier);
    const ahead = soldierBeside(field, soldier, facing);
    const fighting = !result && ahead !== null && ahead.side !== soldier.side && !soldier.dazed;
    const marching = !result && formation.marching;
    const pushing = marching && soldier.from === soldier.cell && ahead !== null;
    const ease = closing(frame.ticks, 2.5);
    bearing.yaw += turnBetween(bearing.yaw, angleOf(facing)) * closing(frame.ticks, 1.8);
    bearing.raise = lerp(bearing.raise, fighting ? LEVEL_SPEAR : marching ? MARCHING_SPEAR : UPRIGHT, ease);
    bearing.lean = lerp(
      bearing.lean,
      soldier.dazed ? -0.32 : pushing ? 0.14 : fighting || marching ? 0.08 : 0,
      ease,
    );
    bearing.brace = lerp(bearing.brace, fighting ? 1 : 0, ease);
    pose.yaw = bearing.yaw;
    pose.raise = bearing.raise;
    pose.lean = bearing.lean;
    pose.brace = bearing.brace;
    if (result) return;
    // He draws back as the next blow nears, and it lands on the drum.
    const lunge = bearing.blowBeat === field.beat ? 1 - progress(phase, 0.1, 0.55) : 0;
    const recoil = soldier.struck ? arch(progress(phase, 0, 0.6)) : 0;
    pose.thrust = (fighting ? -0.25 - 0.3 * progress(phase, 0.5, 0.95) : 0) + 0.35 * lunge;
    pose.lean += 0.1 * lunge - 0.2 * recoil;
    // Fronts keep a little apart, so that the line between them can be seen.
    const advance = 0.07 * (lunge - recoil) - 0.13 * bearing.brace;
    pose.x += DX[facing] * advance;
    pose.z += DY[facing] * advance;
    if (marching && soldier.from === soldier.cell) pose.stride = 0.5 * Math.sin(phase * TAU);
    if (!marching && !fighting) pose.raise += 0.035 * Math.sin(frame.now / 700 + soldier.id * 2);
    if (soldier.dazed) pose.roll = 0.16 * Math.sin(phase * TAU + soldier.id);
  }

  /** Winners leap and shake their spears; losers hang their heads. */
  private takeResult(soldier: Soldier, frame: Readonly<Frame>): void {
    const { pose } = this;
    const winner = this.battle.result?.winner ?? null;
    const share = progress(this.rhythm.phase, 0.8, 2);
    if (winner === soldier.side) {
      const leap = arch((frame.tick / 34 + soldier.id * 0.37) % 1) * share;
      pose.y += 0.3 * leap;
      pose.thrust = 0.4 * leap;
      pose.stride += 0.5 * leap;
      pose.lean -= 0.14 * leap;
    } else if (winner !== null) {
      pose.lean += 0.42 * share;
      pose.raise = lerp(pose.raise, 0.05, share);
      pose.y -= 0.1 * share;
      pose.stride += 0.9 * share;
    }
  }

  /** A star circles the dazed. Stamina shows once it runs low, and a cross says that the next blow kills. */
  private showState({ dazed, stamina }: Soldier, frame: Readonly<Frame>): void {
    const { pose } = this;
    const { signs, air, colours } = this.kit;
    if (dazed) {
      const angle = frame.tick * 0.2;
      air
        .put(GLYPH.star, colours.danger)
        .at(pose.x + 0.3 * Math.cos(angle), 1.5, pose.z + 0.2 * Math.sin(angle))
        .size(0.36, 0.36);
    }
    if (stamina > LOW_STAMINA || stamina === this.battle.setup.rules.stamina) return;
    if (stamina === 0) signs.put(GLYPH.cross, colours.danger).at(pose.x, 1.45, pose.z).size(0.42, 0.42);
    for (let i = 0; i < stamina; i++) {
      signs
        .put(GLYPH.pip, stamina > 1 ? colours.paper : colours.danger)
        .at(pose.x + (i - (stamina - 1) / 2) * 0.2, 1.45, pose.z)
        .size(0.28, 0.28);
    }
  }
}
