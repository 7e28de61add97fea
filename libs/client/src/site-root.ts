import { DOCUMENT, inject, InjectionToken } from '@angular/core';

/** The installation's address, with a closing slash. The player is served there, and the console below it. */
export const SITE_ROOT = new InjectionToken<string>('site root', { factory: () => inject(DOCUMENT).baseURI });
