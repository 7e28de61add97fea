import { inject, InjectionToken } from '@angular/core';
import { SITE_ROOT } from '@teneffus/client';
import { picturePath } from '@teneffus/questions';

/** Where a question's picture is: on the server, unless the page carries its own. */
export const PICTURE_URL = new InjectionToken<(id: string) => string>('picture url', {
  factory: () => {
    const root = inject(SITE_ROOT);
    return (id) => root + picturePath(id);
  },
});
