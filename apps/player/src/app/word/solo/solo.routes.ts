import type { Routes } from '@angular/router';
import { WORD_BOARD_TEXTS } from '@teneffus/boards/word';
import { SOLO_BOARD_TEXTS } from '@teneffus/boards/word/solo';
import { provideLocalRun } from '@teneffus/client/run';
import { soloWordGame } from '@teneffus/games/word/solo';
import { provideTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { SET_TEXTS } from '../../sets/texts';
import { SoloPage } from './solo-page';
import { SOLO_SETUP_TEXTS } from './texts';

const TEXTS = [WORD_BOARD_TEXTS, SOLO_BOARD_TEXTS, SOLO_SETUP_TEXTS, QUESTION_TEXTS, SET_TEXTS];

export const SOLO_ROUTES: Routes = [
  { path: '', component: SoloPage, providers: [provideLocalRun(soloWordGame), TEXTS.map(provideTexts)] },
];
