import { DOCUMENT, inject, InjectionToken } from '@angular/core';

/** The installation's address, with a closing slash. The player is served there, and the console below it. */
export const SITE_ROOT = new InjectionToken<string>('site root', { factory: () => inject(DOCUMENT).baseURI });

/** Such an address works on the server itself and nowhere else. */
export function isLocalOnly(url: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i.test(url);
}
