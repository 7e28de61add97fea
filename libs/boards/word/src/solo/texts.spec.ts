import { describeTexts } from '@teneffus/ui/testing';
import { SOLO_BOARD_TEXTS } from './texts';

describeTexts(SOLO_BOARD_TEXTS, ['libs/boards/word/src/solo']);
