import type { Command } from '../tactics/command';
import type { Preview } from '../tactics/round';
import { isTacticsEvent, type NightEvent } from './events';
import { copyNight, type Night } from './night';
import { playTurn } from './turn';

/** The real rules, hounds and engines and all, run on a copy. */
export function previewNight(night: Night, command: Command): Preview {
  const copy = copyNight(night);
  const events: NightEvent[] = [];
  playTurn(copy, command, events);
  return { after: copy.fight, events: events.filter(isTacticsEvent) };
}
