import type { LiveMode } from '@teneffus/contracts';
import { CANDY_RACE } from './candy-race';
import { CLASS_RAID } from './class-raid';
import type { Mode } from './mode';
import { QUIZ_SHOW } from './quiz-show';
import { WORD_BUZZER } from './word-buzzer';

export const MODES: Record<LiveMode, Mode> = {
  'quiz-show': QUIZ_SHOW,
  'word-buzzer': WORD_BUZZER,
  'class-raid': CLASS_RAID,
  'candy-race': CANDY_RACE,
};
