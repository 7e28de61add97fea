import type { Routes } from '@angular/router';
import { provideLiveRoom } from '@teneffus/client/live';
import { provideTexts } from '@teneffus/ui/i18n';
import { HostPage } from './host-page';
import { HOST_TEXTS } from './texts';

export const HOST_ROUTES: Routes = [
  { path: '', component: HostPage, providers: [provideLiveRoom(), provideTexts(HOST_TEXTS)] },
];
