import type { Routes } from '@angular/router';
import { provideLiveRoom } from '@teneffus/client/live';
import { provideTexts } from '@teneffus/ui/i18n';
import { JOIN_TEXTS } from '../../join/texts';
import { RoomPage } from './room-page';
import { ROOM_TEXTS } from './texts';

export const ROOM_ROUTES: Routes = [
  { path: '', component: RoomPage, providers: [provideLiveRoom(), provideTexts(JOIN_TEXTS), provideTexts(ROOM_TEXTS)] },
];
