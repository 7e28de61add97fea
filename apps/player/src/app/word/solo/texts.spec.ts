import { describeTexts } from '@teneffus/ui/testing';
import { SOLO_SETUP_TEXTS } from './texts';

describeTexts(SOLO_SETUP_TEXTS, ['apps/player/src/app/word/solo']);
