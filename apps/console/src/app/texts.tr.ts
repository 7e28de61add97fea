import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { ACCOUNTS_TR } from './accounts/texts.tr';
import { ASSIGNMENTS_TR } from './assignments/texts.tr';
import { CLASSES_TR } from './classes/texts.tr';
import { CORE_TR } from './core/texts.tr';
import { CORRECTIONS_TR } from './corrections/texts.tr';
import { ENEMIES_TR } from './enemies/texts.tr';
import { FIRST_GAME_TR } from './first-game/texts.tr';
import { FRAME_TR } from './frame/texts.tr';
import { ONE_FILE_TR } from './games/one-file/texts.tr';
import { GAMES_TR } from './games/texts.tr';
import { IMPORT_TR } from './import/texts.tr';
import { LEADERBOARDS_TR } from './leaderboards/texts.tr';
import { LESSONS_TR } from './lessons/texts.tr';
import { LEVELS_TR } from './levels/texts.tr';
import { LIVE_TR } from './live/texts.tr';
import { PRIVACY_TR } from './privacy/texts.tr';
import { PUBLISHING_TR } from './publishing/texts.tr';
import { REPORTS_TR } from './reports/texts.tr';
import { ROSTER_TR } from './roster/texts.tr';
import { SERVER_TR } from './server/texts.tr';
import { BANK_TR } from './sets/search/texts.tr';
import { SETS_TR } from './sets/texts.tr';
import { SIGN_IN_TR } from './sign-in/texts.tr';

export const TR = {
  ...CORE_TR,
  ...SIGN_IN_TR,
  ...QUESTION_TEXTS.tr,
  ...SKILL_TEXTS.tr,
  ...BANK_TR,
  accounts: ACCOUNTS_TR,
  assignments: ASSIGNMENTS_TR,
  classes: CLASSES_TR,
  corrections: CORRECTIONS_TR,
  enemies: ENEMIES_TR,
  firstGame: FIRST_GAME_TR,
  frame: FRAME_TR,
  games: GAMES_TR,
  import: IMPORT_TR,
  leaderboards: LEADERBOARDS_TR,
  lessons: LESSONS_TR,
  levels: LEVELS_TR,
  live: LIVE_TR,
  oneFile: ONE_FILE_TR,
  privacy: PRIVACY_TR,
  publishing: PUBLISHING_TR,
  reports: REPORTS_TR,
  roster: ROSTER_TR,
  server: SERVER_TR,
  sets: SETS_TR,
};
