import { BATTLE_LESSONS } from './battle-lessons';
import type { Lesson } from './lesson';

export const LESSONS: readonly Lesson[] = [...BATTLE_LESSONS];
