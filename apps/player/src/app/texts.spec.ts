import { COMBAT_BOARD_TEXTS } from '@teneffus/boards/combat';
import { CANDY_BOARD_TEXTS } from '@teneffus/boards/match3';
import { QUIZ_BOARD_TEXTS } from '@teneffus/boards/quiz';
import { WORD_BOARD_TEXTS } from '@teneffus/boards/word';
import { SOLO_BOARD_TEXTS } from '@teneffus/boards/word/solo';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { describeTexts } from '@teneffus/ui/testing';
import { BATTLE_MENU_TEXTS } from './battle/texts';
import { CANDY_MAP_TEXTS } from './candy/texts';
import { CLASS_BATTLE_TEXTS } from './class-battle/texts';
import { JOIN_TEXTS } from './join/texts';
import { LEADERBOARD_TEXTS } from './leaderboard/texts';
import { PUPIL_CANDY_TEXTS } from './pupil/candy/texts';
import { PUPIL_HOME_TEXTS } from './pupil/home/texts';
import { PLAY_TEXTS } from './pupil/play/texts';
import { QUIZ_MENU_TEXTS } from './quiz/texts';
import { ROLL_TEXTS } from './roll/texts';
import { SET_TEXTS } from './sets/texts';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { SHELL_TEXTS } from './texts';
import { SOLO_SETUP_TEXTS } from './word/solo/texts';
import { WORD_SETUP_TEXTS } from './word/texts';

const PARTS = [
  SHELL_TEXTS,
  JOIN_TEXTS,
  WORD_SETUP_TEXTS,
  WORD_BOARD_TEXTS,
  BATTLE_MENU_TEXTS,
  COMBAT_BOARD_TEXTS,
  CANDY_BOARD_TEXTS,
  CANDY_MAP_TEXTS,
  CLASS_BATTLE_TEXTS,
  ROLL_TEXTS,
  LEADERBOARD_TEXTS,
  SKILL_TEXTS,
  SET_TEXTS,
  QUESTION_TEXTS,
  QUIZ_BOARD_TEXTS,
  QUIZ_MENU_TEXTS,
  PLAY_TEXTS,
  PUPIL_CANDY_TEXTS,
  PUPIL_HOME_TEXTS,
  SOLO_BOARD_TEXTS,
  SOLO_SETUP_TEXTS,
];
const merged = (language) => Object.assign({}, ...PARTS.map((part) => part[language]));

describeTexts({ tr: merged('tr'), en: merged('en') }, ['apps/player/src', 'libs/boards', 'libs/ui/src']);
