import { ACCOUNTS_TR } from './accounts/texts.tr';
import { CORE_TR } from './core/texts.tr';
import { FRAME_TR } from './frame/texts.tr';
import { GAMES_TR } from './games/texts.tr';
import { IMPORT_TR } from './import/texts.tr';
import { SETS_TR } from './sets/texts.tr';
import { SIGN_IN_TR } from './sign-in/texts.tr';

export const TR = {
  ...CORE_TR,
  ...SIGN_IN_TR,
  accounts: ACCOUNTS_TR,
  frame: FRAME_TR,
  games: GAMES_TR,
  import: IMPORT_TR,
  sets: SETS_TR,
};
