import type { Type } from '@angular/core';
import type { LiveMode } from '@teneffus/contracts';
import { CANDY_RACE_SCREENS } from './candy-race/screens';
import { CLASS_RAID_SCREENS } from './class-raid/screens';
import { QUIZ_SHOW_SCREENS } from './quiz-show/screens';
import { WORD_BUZZER_SCREENS } from './word-buzzer/screens';

type LoadScreen = () => Promise<Type<unknown>>;

/** What a mode shows from its start to its podium. Each injects `LiveRoom`, and fills the space that it is given. */
export interface ModeScreens {
  board: LoadScreen;
  player: LoadScreen;
  /** For the teacher's own device. Without one, it shows the host's buttons and the players. */
  remote?: LoadScreen;
}

export const MODE_SCREENS: Record<LiveMode, ModeScreens> = {
  'quiz-show': QUIZ_SHOW_SCREENS,
  'word-buzzer': WORD_BUZZER_SCREENS,
  'class-raid': CLASS_RAID_SCREENS,
  'candy-race': CANDY_RACE_SCREENS,
};
