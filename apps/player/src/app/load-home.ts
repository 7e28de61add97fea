import { unreachable } from './trouble';

export const loadHome = () => import('./home/home.routes').then(({ HOME_ROUTES }) => HOME_ROUTES, unreachable);
