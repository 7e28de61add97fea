// A host's key leaves the address bar, which the whole class can read, and is kept here under the room's PIN.
import { readStored, removeStored, storedKeys, writeStored, type Lifetime } from '@teneffus/client';

const PREFIX = 'live-host.';
/** A school day. After that the PIN may be another room's. */
const KEPT_FOR_MS = 12 * 60 * 60 * 1000;
/** The tab's comes first, so that one laptop can be the board in one tab and the remote in another. */
const LIFETIMES: readonly Lifetime[] = ['tab', 'browser'];

function readKey(name: string, lifetime: Lifetime): string | null {
  const { key, until } = (readStored(name, lifetime) ?? {}) as { key?: unknown; until?: unknown };
  return typeof key === 'string' && typeof until === 'number' && until > Date.now() ? key : null;
}

/** Null unless this device has hosted the room. */
export function hostKeyFor(pin: string): string | null {
  return readKey(PREFIX + pin, 'tab') ?? readKey(PREFIX + pin, 'browser');
}

/** Only a board's key replaces the browser's, so that a projector never comes back as the remote, with the answers. */
export function keepHostKey(pin: string, key: string, { isBoard = false } = {}): void {
  for (const lifetime of LIFETIMES) {
    for (const name of storedKeys(PREFIX, lifetime)) if (readKey(name, lifetime) === null) removeStored(name, lifetime);
    if (lifetime === 'browser' && !isBoard && readKey(PREFIX + pin, lifetime) !== null) continue;
    writeStored(PREFIX + pin, { key, until: Date.now() + KEPT_FOR_MS }, lifetime);
  }
}

export function forgetHostKey(pin: string): void {
  for (const lifetime of LIFETIMES) removeStored(PREFIX + pin, lifetime);
}
