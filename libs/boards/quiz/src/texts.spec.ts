import { describeTexts } from '@teneffus/ui/testing';
import { QUIZ_BOARD_TEXTS } from './texts';

describeTexts(QUIZ_BOARD_TEXTS, ['libs/boards/quiz/src']);
