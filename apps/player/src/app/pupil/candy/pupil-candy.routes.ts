import type { Routes } from '@angular/router';
import { CANDY_BOARD_TEXTS } from '@teneffus/boards/match3';
import { provideLocalRun } from '@teneffus/client/run';
import { SavedRuns } from '@teneffus/client/saving';
import { match3Game } from '@teneffus/games/match3';
import { provideTexts } from '@teneffus/ui/i18n';
import { CANDY_MAP_TEXTS } from '../../candy/texts';
import { PLAY_TEXTS } from '../play/texts';
import { HerSavedRuns } from './her-saved-runs';
import { PupilCandyPage } from './pupil-candy-page';
import { PUPIL_CANDY_TEXTS } from './texts';

export const PUPIL_CANDY_ROUTES: Routes = [
  {
    path: '',
    component: PupilCandyPage,
    providers: [
      // If a guest has played on this page, her reducer and effects are still running. Under another id they never see this run.
      provideLocalRun({ ...match3Game, id: 'pupil-candy' }),
      { provide: SavedRuns, useClass: HerSavedRuns },
      [CANDY_BOARD_TEXTS, CANDY_MAP_TEXTS, PLAY_TEXTS, PUPIL_CANDY_TEXTS].map(provideTexts),
    ],
  },
];
