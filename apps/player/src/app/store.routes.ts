import type { Routes } from '@angular/router';
import { Actions, EffectSources, EffectsRunner } from '@ngrx/effects';
import { provideStore } from '@ngrx/store';
import { guestsOnly } from './guests-only';
import { loadHome } from './load-home';
import { Trouble, unreachable } from './trouble';

/** A game is left for the home page, maybe with the network gone by then. `/join` and `/me` do without it. */
const fetchHomeAhead = () => {
  void loadHome();
  return true;
};

/** A game's path is its id, which is how a code finds its page. */
const GAME_ROUTES: Routes = [
  {
    path: 'word',
    loadChildren: () => import('./word/word.routes').then(({ WORD_ROUTES }) => WORD_ROUTES, unreachable),
  },
  {
    path: 'quiz',
    canActivate: [guestsOnly('quiz')],
    loadChildren: () => import('./quiz/quiz.routes').then(({ QUIZ_ROUTES }) => QUIZ_ROUTES, unreachable),
  },
  {
    path: 'battle',
    canActivate: [guestsOnly('battle')],
    loadChildren: () => import('./battle/battle.routes').then(({ BATTLE_ROUTES }) => BATTLE_ROUTES, unreachable),
  },
  {
    path: 'class-battle',
    loadChildren: () =>
      import('./class-battle/class-battle.routes').then(({ CLASS_BATTLE_ROUTES }) => CLASS_BATTLE_ROUTES, unreachable),
  },
  {
    path: 'candy',
    loadChildren: () => import('./candy/candy.routes').then(({ CANDY_ROUTES }) => CANDY_ROUTES, unreachable),
  },
];

const PAGES: Routes = [
  ...GAME_ROUTES.map((route) => ({ ...route, canMatch: [fetchHomeAhead] })),
  {
    path: 'room',
    loadChildren: () => import('./live/pupil/room.routes').then(({ ROOM_ROUTES }) => ROOM_ROUTES, unreachable),
  },
  {
    path: 'me',
    loadChildren: () => import('./pupil/pupil.routes').then(({ PUPIL_ROUTES }) => PUPIL_ROUTES, unreachable),
  },
  {
    path: 'host',
    canMatch: [fetchHomeAhead],
    loadChildren: () => import('./live/host/host.routes').then(({ HOST_ROUTES }) => HOST_ROUTES, unreachable),
  },
  { path: '**', component: Trouble, data: { kind: 'notFound' } },
];

/** NgRx would make the effects' three services at the root, where there is no store. */
export const STORE_ROUTES: Routes = [
  { path: '', providers: [provideStore(), Actions, EffectSources, EffectsRunner], children: PAGES },
];
