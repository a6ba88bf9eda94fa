import type { Dir } from '../board/direction';
import type { Seat } from '../bus/input';
import type { TacticsRules } from '../tactics/rules';

/** The numbers in `assets/rules/trials.yaml`, which explains each. */
export interface TrialRules {
  /** A unit's id. */
  readonly hero: string;
  readonly lives: number;
  readonly turnLimit: number;
  readonly winPoints: number;
  readonly parPoints: number;
  readonly overParPoints: number;
}

/** A map and what the hero brings to it. */
export interface Layout {
  /** The ids of his weapon, and of his thrown weapons and abilities. */
  readonly weapon: string;
  readonly skills: readonly string[];
  /** Added to his own. */
  readonly armour: number;
  /** The way that sentries and walls of shields look. Without it they look towards the hero. */
  readonly facing?: Dir;
  /**
   * One character a cell: `.` ground, `~` water, `#` wall, `@` the hero, `>` a way out, and a unit's letter for
   * an enemy. A capital is a sentry, who stands until he sees the hero.
   */
  readonly rows: readonly string[];
}

/** One file of `assets/trials/`. */
export interface Encounter extends Layout {
  /** The file's name without its ending, in lower case. */
  readonly id: string;
  readonly name: string;
  readonly idea: string;
  /** The turns in the shortest win. */
  readonly par: number;
}

/** Everything that decides a run apart from its inputs. A recording embeds it. */
export interface TrialSetup {
  readonly mode: 'trial';
  /** It chooses the scenery; the rules have no dice. */
  readonly seed: number;
  readonly seat: Seat;
  readonly rules: TrialRules;
  readonly tactics: TacticsRules;
  readonly trials: readonly Encounter[];
}
