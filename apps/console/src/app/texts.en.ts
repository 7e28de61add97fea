import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { ACCOUNTS_EN } from './accounts/texts.en';
import { ASSIGNMENTS_EN } from './assignments/texts.en';
import { CLASSES_EN } from './classes/texts.en';
import { CORE_EN } from './core/texts.en';
import { CORRECTIONS_EN } from './corrections/texts.en';
import { ENEMIES_EN } from './enemies/texts.en';
import { FIRST_GAME_EN } from './first-game/texts.en';
import { FRAME_EN } from './frame/texts.en';
import { ONE_FILE_EN } from './games/one-file/texts.en';
import { GAMES_EN } from './games/texts.en';
import { IMPORT_EN } from './import/texts.en';
import { LEADERBOARDS_EN } from './leaderboards/texts.en';
import { LESSONS_EN } from './lessons/texts.en';
import { LEVELS_EN } from './levels/texts.en';
import { LIVE_EN } from './live/texts.en';
import { PRIVACY_EN } from './privacy/texts.en';
import { PUBLISHING_EN } from './publishing/texts.en';
import { REPORTS_EN } from './reports/texts.en';
import { ROSTER_EN } from './roster/texts.en';
import { SERVER_EN } from './server/texts.en';
import { BANK_EN } from './sets/search/texts.en';
import { SETS_EN } from './sets/texts.en';
import { SIGN_IN_EN } from './sign-in/texts.en';

export const EN = {
  ...CORE_EN,
  ...SIGN_IN_EN,
  ...QUESTION_TEXTS.en,
  ...SKILL_TEXTS.en,
  ...BANK_EN,
  accounts: ACCOUNTS_EN,
  assignments: ASSIGNMENTS_EN,
  classes: CLASSES_EN,
  corrections: CORRECTIONS_EN,
  enemies: ENEMIES_EN,
  firstGame: FIRST_GAME_EN,
  frame: FRAME_EN,
  games: GAMES_EN,
  import: IMPORT_EN,
  leaderboards: LEADERBOARDS_EN,
  lessons: LESSONS_EN,
  levels: LEVELS_EN,
  live: LIVE_EN,
  oneFile: ONE_FILE_EN,
  privacy: PRIVACY_EN,
  publishing: PUBLISHING_EN,
  reports: REPORTS_EN,
  roster: ROSTER_EN,
  server: SERVER_EN,
  sets: SETS_EN,
};
