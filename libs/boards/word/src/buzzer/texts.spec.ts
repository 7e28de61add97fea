import { describeTexts } from '@teneffus/ui/testing';
import { BUZZER_TEXTS } from './texts';

describeTexts(BUZZER_TEXTS, ['libs/boards/word/src/buzzer']);
