import { inject } from '@angular/core';
import { Router, type ActivatedRouteSnapshot, type CanActivateFn } from '@angular/router';
import { readPupilToken } from '@teneffus/client';
import { SavedRuns } from '@teneffus/client/saving';

/** Keeps a signed-in pupil out of the pages that show and save a guest's progress, unless a code led her there. */
export function guestsOnly(game?: string): CanActivateFn {
  const isByCode = ({ fragment, queryParamMap }: ActivatedRouteSnapshot) => {
    const saved = game ? inject(SavedRuns).find(game) : null;
    return fragment?.startsWith('code=') || queryParamMap.get('set') === 'chosen' || (saved && saved.kind !== 'guest');
  };
  return (route) => (!readPupilToken() || isByCode(route) ? true : inject(Router).parseUrl('/me'));
}
