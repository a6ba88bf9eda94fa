import { BATTLE_LESSONS } from './battle-lessons';
import type { Lesson } from './lesson';
import { TRIAL_LESSON } from './trial-lesson';

export const LESSONS: readonly Lesson[] = [...BATTLE_LESSONS, TRIAL_LESSON];
