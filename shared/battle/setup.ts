import type { DropTable } from '../drops/tables';

/** The numbers in `assets/rules/battle.yaml`, which explains each. */
export interface BattleRules {
  readonly ticksPerBeat: number;
  readonly beats: number;
  readonly suddenDeathBeats: number;
  readonly stamina: number;
  readonly flankShoveMen: number;
  readonly goalPoints: number;
  readonly deadBeats: number;
  readonly trailingDeadBeats: number;
  readonly repeatDelayTicks: number;
  readonly repeatTicks: number;
  readonly tapTicks: number;
  readonly graceTicks: number;
}

export interface Arena {
  /** The file's name without its ending, in lower case. */
  readonly id: string;
  readonly name: string;
  /**
   * One character a cell: `.` ground, `~` water, `#` rock, `@` amphora, `G` goal, `1` to `9` arrival slots,
   * `A` to `F` player 1's formations and `a` to `f` player 2's. Goals and slots belong to the nearer end.
   */
  readonly rows: readonly string[];
  /** The table that its amphorae roll, followed by those that the table names. */
  readonly drops?: readonly DropTable[];
}

/** Everything that decides a match apart from its inputs. A recording embeds it. */
export interface BattleSetup {
  readonly mode: 'battle';
  readonly seed: number;
  readonly rules: BattleRules;
  readonly arena: Arena;
}
