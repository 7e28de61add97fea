import { Location } from '@angular/common';
import { DOCUMENT, ErrorHandler, inject, Injectable } from '@angular/core';
import type { NavigationError } from '@angular/router';
import { reloadIfUpgraded } from '@teneffus/client';

/** As Chrome and Firefox, Safari, and a `@defer` block say it. */
const isMissingScript = (error: unknown) =>
  error instanceof Error && /dynamically imported module|Importing a module script|NG0750/.test(error.message);

/** A page whose code went with an upgrade is loaded afresh. */
export function openAfterUpgrade({ error, url }: NavigationError): void {
  if (!isMissingScript(error)) return;
  void reloadIfUpgraded(new URL(inject(Location).prepareExternalUrl(url), inject(DOCUMENT).baseURI).href);
}

/** The same for a dialog or a part of a page. */
@Injectable()
export class UpgradeAwareErrorHandler extends ErrorHandler {
  override handleError(error: unknown): void {
    if (!isMissingScript(error)) return super.handleError(error);
    void reloadIfUpgraded().then((isReloading) => {
      if (!isReloading) super.handleError(error);
    });
  }
}
