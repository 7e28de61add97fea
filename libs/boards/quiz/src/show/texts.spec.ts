import { describeTexts } from '@teneffus/ui/testing';
import { SHOW_TEXTS } from './texts';

describeTexts(SHOW_TEXTS, ['libs/boards/quiz/src/show']);
