import { inject } from '@angular/core';
import { RedirectCommand, Router, type CanActivateFn, type Routes } from '@angular/router';
import { CurrentPupil } from '@teneffus/client/pupil';
import { Trouble, unreachable } from '../trouble';

const asPupil: CanActivateFn = async (_, { url }) => {
  const [pupil, router] = [inject(CurrentPupil), inject(Router)];
  if (!pupil.isSignedIn()) return router.parseUrl('/join');
  if (await pupil.load()) return true;
  // If her session was over, `/join` is loading already.
  return pupil.isSignedIn() && new RedirectCommand(router.parseUrl('/me/unreachable'), { browserUrl: url });
};

/** In these, `CurrentPupil.session` is loaded. */
const HER_PAGES: Routes = [
  {
    path: 'candy',
    loadChildren: () =>
      import('./candy/pupil-candy.routes').then(({ PUPIL_CANDY_ROUTES }) => PUPIL_CANDY_ROUTES, unreachable),
  },
  {
    path: 'play',
    loadChildren: () => import('./play/play.routes').then(({ PLAY_ROUTES }) => PLAY_ROUTES, unreachable),
  },
  {
    path: '',
    loadChildren: () =>
      import('./home/pupil-home.routes').then(({ PUPIL_HOME_ROUTES }) => PUPIL_HOME_ROUTES, unreachable),
  },
];

export const PUPIL_ROUTES: Routes = [
  { path: 'unreachable', component: Trouble, data: { kind: 'notLoaded' } },
  { path: '', canActivate: [asPupil], children: HER_PAGES },
];
