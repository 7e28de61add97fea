import { describeTexts } from '@teneffus/ui/testing';
import { COMBAT_BOARD_TEXTS } from './texts';

describeTexts(COMBAT_BOARD_TEXTS, ['libs/boards/combat/src']);
