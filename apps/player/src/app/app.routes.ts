import type { Routes } from '@angular/router';
import { JOIN_ROUTES } from './join/join.routes';
import { loadHome } from './load-home';
import { unreachable } from './trouble';

/** A whole class opens `/join` at once, so it is part of the shell, and the store that the games need is not. */
export const ROUTES: Routes = [
  { path: '', pathMatch: 'full', loadChildren: loadHome },
  { path: 'join', children: JOIN_ROUTES },
  { path: 'set', loadChildren: () => import('./sets/set.routes').then(({ SET_ROUTES }) => SET_ROUTES, unreachable) },
  { path: '', loadChildren: () => import('./store.routes').then(({ STORE_ROUTES }) => STORE_ROUTES, unreachable) },
];
