import type { Totals } from '../cabinet/books';
import type { SettingName, Settings } from '../cabinet/options';
import type { Score } from '../cabinet/scores';
import type { Mode } from '../game/game';

export const SERVICE_JOBS = [
  'look',
  'close',
  'reset-period',
  'clear-credits',
  'standard-settings',
  'dismiss-faults',
  'export',
  'exit',
] as const;

export type ServiceRequest =
  | { readonly job: (typeof SERVICE_JOBS)[number] }
  /** Main does no other job until it has had the right PIN, which is empty if there is none. */
  | { readonly job: 'open'; readonly pin: string }
  /** `text` is the value as it would be typed in the settings file. */
  | { readonly job: 'set'; readonly name: SettingName; readonly text: string }
  | { readonly job: 'strike'; readonly mode: Mode; readonly score: Score }
  | { readonly job: 'clear-scores'; readonly mode: Mode };

export interface ServiceToMain {
  readonly type: 'service';
  /** Counts up, so that the page can tell which of its changes a report includes. */
  readonly serial: number;
  readonly request: ServiceRequest;
}

export interface DayTakings {
  readonly date: string;
  /** From 0, which is Sunday. */
  readonly weekday: number;
  readonly money: number;
  readonly coins: number;
  readonly plays: number;
  /** Empty for a day on which nothing happened. */
  readonly hours: readonly number[];
}

/** All that the service menu shows of main. */
export interface Report {
  readonly settings: Settings;
  /** Settings that the command line overrules for this run. */
  readonly overruled: readonly SettingName[];
  readonly lifetime: Totals;
  readonly period: Totals;
  /** Thirteen weeks, ending today. */
  readonly days: readonly DayTakings[];
  /** Two years, ending with this month. */
  readonly months: readonly (readonly [month: string, money: number])[];
  /** `at` is null while a fault is still going on. */
  readonly faults: readonly { readonly text: string; readonly at: string | null }[];
  readonly serialPorts: readonly string[];
  readonly drives: readonly string[];
  readonly clock: string;
  readonly uptimeSeconds: number;
  readonly freeBytes: number | null;
  readonly version: string;
  readonly data: string;
}

export type ServiceToPage =
  /** `outcome` says how the job went, if that cannot be seen. */
  | {
      readonly type: 'report';
      readonly serial: number;
      readonly report: Report;
      readonly outcome: string | null;
    }
  /** After several wrong PINs, none is tried for `waitSeconds`. */
  | { readonly type: 'locked'; readonly serial: number; readonly waitSeconds: number };
