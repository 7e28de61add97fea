import type { Routes } from '@angular/router';
import { guestsOnly } from '../guests-only';
import { Home } from './home';

export const HOME_ROUTES: Routes = [{ path: '', component: Home, canActivate: [guestsOnly()] }];
