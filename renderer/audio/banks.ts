import battleSpans from '../../assets/audio/battle.json';
import battleFile from '../../assets/audio/battle.ogg';
import interfaceSpans from '../../assets/audio/interface.json';
import interfaceFile from '../../assets/audio/interface.ogg';
import marchSpans from '../../assets/audio/march.json';
import marchFile from '../../assets/audio/march.ogg';
import nightSpans from '../../assets/audio/night.json';
import nightFile from '../../assets/audio/night.ogg';
import tacticsSpans from '../../assets/audio/tactics.json';
import tacticsFile from '../../assets/audio/tactics.ogg';
import themeSpans from '../../assets/audio/theme.json';
import themeFile from '../../assets/audio/theme.ogg';
import trialsSpans from '../../assets/audio/trials.json';
import trialsFile from '../../assets/audio/trials.ogg';

export type Group = 'music' | 'battle' | 'interface';

/** One file of sounds, which is loaded when it is first needed and then kept. */
export interface Bank {
  readonly file: string;
  readonly group: Group;
  /** The start and length of each take of each sound, in milliseconds. */
  readonly spans: Readonly<Record<string, readonly (readonly number[])[]>>;
}

export const BANKS = {
  battle: { file: battleFile, group: 'battle', spans: battleSpans },
  interface: { file: interfaceFile, group: 'interface', spans: interfaceSpans },
  march: { file: marchFile, group: 'music', spans: marchSpans },
  night: { file: nightFile, group: 'music', spans: nightSpans },
  tactics: { file: tacticsFile, group: 'battle', spans: tacticsSpans },
  theme: { file: themeFile, group: 'music', spans: themeSpans },
  trials: { file: trialsFile, group: 'music', spans: trialsSpans },
} as const satisfies Record<string, Bank>;

export type BankName = keyof typeof BANKS;
export type SoundName = { [Name in BankName]: keyof (typeof BANKS)[Name]['spans'] }[BankName];
