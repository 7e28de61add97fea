import { linkedSignal, type WritableSignal } from '@angular/core';

/**
 * What stands in a field. It stays as she typed it for as long as that gives what is stored, so that `3,` does not
 * become `3` under her fingers. An undo, or another tab's edit, replaces it.
 */
export function asTyped<Stored, Typed>(
  stored: () => Stored,
  read: (stored: Stored) => Typed,
  write: (typed: Typed) => Stored,
): WritableSignal<Typed> {
  return linkedSignal<Stored, Typed>({
    source: stored,
    computation: (value, previous) =>
      previous && JSON.stringify(write(previous.value)) === JSON.stringify(value) ? previous.value : read(value),
  });
}
