import { CORE_EN } from './core/texts.en';
import { FRAME_EN } from './frame/texts.en';
import { SETS_EN } from './sets/texts.en';
import { SIGN_IN_EN } from './sign-in/texts.en';

export const EN = {
  ...CORE_EN,
  ...SIGN_IN_EN,
  frame: FRAME_EN,
  sets: SETS_EN,
};
