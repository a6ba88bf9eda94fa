import type { Mode } from '../../game/game';
import type { Cabinet } from './cabinet';
import { seconds, wholeSeconds } from './phase';

const WARNING = seconds(10);

/** The count that an untouched game shows before it ends; null while somebody is playing. At 0 it is over. */
export function idleCount({ panel, settings }: Cabinet, mode: Mode): number | null {
  const patience = mode === 'battle' ? settings.idleSeconds : settings.thinkSeconds;
  const overdue = panel.idle - seconds(patience);
  return overdue < 0 ? null : wholeSeconds(WARNING - overdue);
}
