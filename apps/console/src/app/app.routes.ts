import type { Routes } from '@angular/router';
import { signedIn, signedOut } from './core/guards';

/** A route's `title` is the key of a text. */
export const ROUTES: Routes = [
  {
    path: 'sign-in',
    title: 'signIn.title',
    canActivate: [signedOut],
    loadComponent: async () => (await import('./sign-in/sign-in-page')).SignInPage,
  },
  {
    path: '',
    canActivate: [signedIn],
    loadComponent: async () => (await import('./frame/frame')).Frame,
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'sets' },
      {
        path: 'import',
        title: 'import.title',
        loadComponent: async () => (await import('./import/import-page')).ImportPage,
      },
      { path: 'sets', title: 'frame.sets', loadChildren: async () => (await import('./sets/sets.routes')).SETS_ROUTES },
    ],
  },
];
