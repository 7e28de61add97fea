import type { Routes } from '@angular/router';
import { CANDY_BOARD_TEXTS } from '@teneffus/boards/match3';
import { provideLocalRun } from '@teneffus/client/run';
import { match3Game } from '@teneffus/games/match3';
import { provideTexts } from '@teneffus/ui/i18n';
import { LEADERBOARD_TEXTS } from '../leaderboard/texts';
import { CandyPage } from './candy-page';
import { CANDY_MAP_TEXTS } from './texts';

export const CANDY_ROUTES: Routes = [
  {
    path: '',
    component: CandyPage,
    providers: [provideLocalRun(match3Game), [CANDY_BOARD_TEXTS, CANDY_MAP_TEXTS, LEADERBOARD_TEXTS].map(provideTexts)],
  },
];
