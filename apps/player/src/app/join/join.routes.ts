import type { Routes } from '@angular/router';
import { provideTexts } from '@teneffus/ui/i18n';
import { JoinPage } from './join-page';
import { JOIN_TEXTS } from './texts';

export const JOIN_ROUTES: Routes = [{ path: '', component: JoinPage, providers: [provideTexts(JOIN_TEXTS)] }];
