import { describeTexts } from '@teneffus/ui/testing';
import { EN } from './texts.en';
import { TR } from './texts.tr';

describeTexts({ tr: TR, en: EN }, ['apps/console/src/app']);
