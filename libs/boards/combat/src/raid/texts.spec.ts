import { describeTexts } from '@teneffus/ui/testing';
import { RAID_TEXTS } from './texts';

describeTexts(RAID_TEXTS, ['libs/boards/combat/src/raid']);
