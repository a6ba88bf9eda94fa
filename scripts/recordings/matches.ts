import type { Arena } from '../../shared/battle/setup';
import { type Pairing, seatBots } from '../../shared/bots/match';
import { battleSetup, type Content } from '../../shared/content/content';
import { dramaOf } from '../../shared/recording/drama';
import { record } from '../../shared/recording/record';
import type { Recording } from '../../shared/recording/recording';
import { storyOf } from '../../shared/recording/story';

export interface Rated {
  readonly recording: Recording;
  readonly drama: number;
}

const PAIRINGS: readonly Pairing[] = [
  ['general', 'general'],
  ['general', 'veteran'],
  ['general', 'general'],
  ['veteran', 'general'],
];

export function botMatch(content: Content, arena: Arena, seed: number): Rated {
  const [first, second] = PAIRINGS[seed % PAIRINGS.length];
  const players = [
    { kind: 'bot', name: first },
    { kind: 'bot', name: second },
  ] as const;
  const setup = battleSetup(content, arena, seed);
  const recording = record({ players, setup }, seatBots([first, second], setup));
  return { recording, drama: dramaOf(storyOf(recording)) };
}
