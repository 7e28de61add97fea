import { describeTexts } from '@teneffus/ui/testing';
import { WORD_BOARD_TEXTS } from './texts';

describeTexts(WORD_BOARD_TEXTS, ['libs/boards/word/src']);
