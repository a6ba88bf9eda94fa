import { trialSetup } from '../../shared/content/content';
import type { Encounter } from '../../shared/trials/setup';
import { hold, type Lesson, tap } from './lesson';

/** A board of its own, so that attract gives no trial away. */
const SHORE: Encounter = {
  id: 'lesson',
  name: 'The Shore',
  idea: '',
  par: 2,
  weapon: 'sword',
  skills: ['shove'],
  armour: 0,
  rows: ['.....~~', '..l@b~~', '.....~~'],
};

export const TRIAL_LESSON: Lesson = {
  name: 'lesson-6-trial',
  caption: 'See what they will do. Hold SKILL to aim, and strike first.',
  seconds: 8,
  stage: (content) => ({ setup: { ...trialSetup(content, 0, 1), trials: [SHORE] } }),
  presses: [[hold('button1', 1.8, 3.9), hold('right', 2.3, 4.1), tap('left', 5.6)], []],
  proves: (events) =>
    events.some((event) => event.type === 'fall' && event.cause === 'drown') &&
    events.some((event) => event.type === 'won'),
};
