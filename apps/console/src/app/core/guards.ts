import { inject } from '@angular/core';
import { Router, type CanActivateFn } from '@angular/router';
import { Store } from '@ngrx/store';
import type { User } from '@teneffus/contracts';
import { filter, map, switchMap, take, type Observable } from 'rxjs';
import { selectChecked, selectUser } from './session.state';

function userOnceKnown(): Observable<User | null> {
  const store = inject(Store);
  return store.select(selectChecked).pipe(
    filter(Boolean),
    switchMap(() => store.select(selectUser)),
    take(1),
  );
}

export const signedIn: CanActivateFn = (_, { url }) => {
  const signInPage = inject(Router).createUrlTree(['/sign-in'], { queryParams: { next: url } });
  return userOnceKnown().pipe(map((user) => user !== null || signInPage));
};

export const signedOut: CanActivateFn = () => {
  const home = inject(Router).parseUrl('/');
  return userOnceKnown().pipe(map((user) => user === null || home));
};
