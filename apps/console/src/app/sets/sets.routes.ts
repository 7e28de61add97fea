import type { Routes } from '@angular/router';

export const SETS_ROUTES: Routes = [{ path: '', children: [] }];
