import { DestroyRef, DOCUMENT, inject } from '@angular/core';
import type { CanDeactivateFn } from '@angular/router';
import { Confirmer } from './confirmer';

export interface HoldsWork {
  hasUnsavedWork(): boolean;
}

export const LEAVING = {
  title: 'common.leave.title',
  message: 'common.leave.message',
  confirm: 'common.leave.confirm',
};

export const asksBeforeLeaving: CanDeactivateFn<HoldsWork> = (page) =>
  !page.hasUnsavedWork() || inject(Confirmer).ask(LEAVING);

/** Has the browser ask before a reload or a closed tab, for as long as the calling component lives. */
export function warnBeforeUnload(hasUnsavedWork: () => boolean): void {
  const window = inject(DOCUMENT).defaultView;
  const warn = (event: Event) => {
    if (!hasUnsavedWork()) return;
    event.preventDefault();
    // Chrome 109 asks only when this is set.
    Object.assign(event, { returnValue: true });
  };
  window?.addEventListener('beforeunload', warn);
  inject(DestroyRef).onDestroy(() => window?.removeEventListener('beforeunload', warn));
}
