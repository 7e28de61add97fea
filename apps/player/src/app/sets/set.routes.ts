import { inject } from '@angular/core';
import { Router, type Routes } from '@angular/router';
import { PracticeSets } from '@teneffus/client/saving';
import { provideTexts } from '@teneffus/ui/i18n';
import { SetPage } from './set-page';
import { SET_TEXTS } from './texts';

export const SET_ROUTES: Routes = [
  {
    path: '',
    component: SetPage,
    canActivate: [() => inject(PracticeSets).chosen() !== null || inject(Router).parseUrl('/')],
    providers: [provideTexts(SET_TEXTS)],
  },
];
