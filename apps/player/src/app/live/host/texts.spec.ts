import { describeTexts } from '@teneffus/ui/testing';
import { HOST_TEXTS } from './texts';

describeTexts(HOST_TEXTS, ['apps/player/src/app/live/host']);
