/**
 * A demo may run at a real school's address, and must neither show nor send what that school left here. A game in one
 * file names a prefix of its own.
 */
function prefix(): string {
  const { storage, demo } = document.documentElement.dataset;
  return storage ?? (demo === undefined ? 'teneffus.' : 'teneffus-demo.');
}

/** What is stored for a `tab` goes when that tab closes. */
export type Lifetime = 'browser' | 'tab';

const storageFor = (lifetime: Lifetime) => (lifetime === 'tab' ? sessionStorage : localStorage);

/** Null when the entry is missing or damaged, or storage is blocked. The caller checks the shape. */
export function readStored(key: string, lifetime: Lifetime = 'browser'): unknown {
  try {
    return JSON.parse(storageFor(lifetime).getItem(prefix() + key) ?? 'null');
  } catch {
    return null;
  }
}

/** False when storage is blocked or full. */
export function writeStored(key: string, value: unknown, lifetime: Lifetime = 'browser'): boolean {
  try {
    storageFor(lifetime).setItem(prefix() + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeStored(key: string, lifetime: Lifetime = 'browser'): void {
  try {
    storageFor(lifetime).removeItem(prefix() + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function storedKeys(startingWith: string, lifetime: Lifetime = 'browser'): string[] {
  try {
    return Object.keys(storageFor(lifetime))
      .filter((key) => key.startsWith(prefix() + startingWith))
      .map((key) => key.slice(prefix().length));
  } catch {
    return [];
  }
}
