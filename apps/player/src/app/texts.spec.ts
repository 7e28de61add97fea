import { WORD_BOARD_TEXTS } from '@teneffus/boards/word';
import { describeTexts } from '@teneffus/ui/testing';
import { SHELL_TEXTS } from './texts';
import { WORD_SETUP_TEXTS } from './word/texts';

const merged = (language) => ({
  ...SHELL_TEXTS[language],
  ...WORD_SETUP_TEXTS[language],
  ...WORD_BOARD_TEXTS[language],
});

describeTexts({ tr: merged('tr'), en: merged('en') }, ['apps/player/src', 'libs/boards', 'libs/ui/src']);
