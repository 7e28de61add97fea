import type { Routes } from '@angular/router';
import { WORD_BOARD_TEXTS } from '@teneffus/boards/word';
import { provideLocalRun } from '@teneffus/client/run';
import { wordGame } from '@teneffus/games/word';
import { provideTexts } from '@teneffus/ui/i18n';
import { ROLL_TEXTS } from '../roll/texts';
import { guestsOnly } from '../guests-only';
import { unreachable } from '../trouble';
import { WORD_SETUP_TEXTS } from './texts';
import { WordPage } from './word-page';

export const WORD_ROUTES: Routes = [
  {
    path: 'solo',
    canActivate: [guestsOnly()],
    loadChildren: () => import('./solo/solo.routes').then(({ SOLO_ROUTES }) => SOLO_ROUTES, unreachable),
  },
  {
    path: '',
    component: WordPage,
    providers: [provideLocalRun(wordGame), [ROLL_TEXTS, WORD_BOARD_TEXTS, WORD_SETUP_TEXTS].map(provideTexts)],
  },
];
