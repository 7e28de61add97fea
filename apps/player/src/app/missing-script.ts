import { Directive } from '@angular/core';
import { reloadIfUpgraded } from '@teneffus/client';

/** Marks the message in a `@defer`'s `@error` block, whose script may have gone with an upgrade. */
@Directive({ selector: '[tfMissingScript]' })
export class MissingScript {
  constructor() {
    void reloadIfUpgraded();
  }
}
