import { BATTLE_LESSONS } from './battle-lessons';
import type { Lesson } from './lesson';
import { RAID_LESSON } from './raid-lesson';
import { TRIAL_LESSON } from './trial-lesson';

export const LESSONS: readonly Lesson[] = [...BATTLE_LESSONS, TRIAL_LESSON, RAID_LESSON];
