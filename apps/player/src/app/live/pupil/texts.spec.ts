import { describeTexts } from '@teneffus/ui/testing';
import { JOIN_TEXTS } from '../../join/texts';
import { SHELL_TEXTS } from '../../texts';
import { ROOM_TEXTS } from './texts';

const merged = (language) => ({ ...SHELL_TEXTS[language], ...JOIN_TEXTS[language], ...ROOM_TEXTS[language] });

describeTexts({ tr: merged('tr'), en: merged('en') }, ['apps/player/src/app/live/pupil']);
