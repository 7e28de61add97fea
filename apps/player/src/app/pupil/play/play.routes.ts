import type { Routes } from '@angular/router';
import { provideRemoteRun } from '@teneffus/client/remote';
import { provideTexts } from '@teneffus/ui/i18n';
import { PlayPage } from './play-page';
import { PLAY_TEXTS } from './texts';

export const PLAY_ROUTES: Routes = [
  { path: '', component: PlayPage, providers: [provideRemoteRun(), provideTexts(PLAY_TEXTS)] },
];
