import { describeTexts } from '@teneffus/ui/testing';
import { RACE_TEXTS } from './texts';

describeTexts(RACE_TEXTS, ['libs/boards/match3/src/race']);
