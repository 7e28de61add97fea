import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { CANDY_BOARD_TEXTS } from '@teneffus/boards/match3';
import { CurrentPupil } from '@teneffus/client/pupil';
import { provideLocalRun } from '@teneffus/client/run';
import { match3Game } from '@teneffus/games/match3';
import { provideTexts } from '@teneffus/ui/i18n';
import { LEADERBOARD_TEXTS } from '../leaderboard/texts';
import { CandyPage } from './candy-page';
import { CandyPlayer } from './candy-player';
import { GuestPlayer } from './guest-player';
import { CANDY_MAP_TEXTS } from './texts';
import { trialIn } from './trial';

/** A teacher's link to a mode leads a signed-in pupil to her own game. A draft is tried as a guest. */
const toHerOwnGame: CanActivateFn = ({ fragment, queryParams }) =>
  inject(CurrentPupil).isSignedIn() && !trialIn(fragment)
    ? inject(Router).createUrlTree(['/me/candy'], { queryParams })
    : true;

export const CANDY_ROUTES: Routes = [
  {
    path: '',
    component: CandyPage,
    canActivate: [toHerOwnGame],
    providers: [
      provideLocalRun(match3Game),
      { provide: CandyPlayer, useExisting: GuestPlayer },
      [CANDY_BOARD_TEXTS, CANDY_MAP_TEXTS, LEADERBOARD_TEXTS].map(provideTexts),
    ],
  },
];
