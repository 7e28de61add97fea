import { readStored, writeStored } from './browser-storage';

/** The build for which this tab last reloaded. */
const RELOADED_FOR = 'reloaded-for';
const TIMEOUT_MS = 10_000;
/** Its hash changes with any chunk's or worker's. */
const MAIN_SCRIPT = /\bmain-\w+\.js/;

let checking: Promise<boolean> | undefined;
let hasAskedToReload = false;

/** The app's page as the server gives it now. Null while the server is away. */
async function servedPage(): Promise<string | null> {
  try {
    const response = await fetch(document.baseURI, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

async function check(address?: string): Promise<boolean> {
  const own = MAIN_SCRIPT.exec(Array.from(document.scripts, ({ src }) => src).join())?.[0];
  const served = own && MAIN_SCRIPT.exec((await servedPage()) ?? '')?.[0];
  if (!served || served === own) return false;

  // A proxy that keeps the old page would make a loop. If this very page asked, she chose to stay, and may be asked again.
  if (readStored(RELOADED_FOR, 'tab') === served && !hasAskedToReload) return false;
  // With storage blocked the game lives only in this page, so the reload is left to her.
  if (!writeStored(RELOADED_FOR, served, 'tab')) return false;
  hasAskedToReload = true;
  if (address && address !== location.href) location.assign(address);
  else location.reload();
  return true;
}

/**
 * For a script that could not be fetched. An upgrade takes the old ones away, and only a fresh page knows the new.
 * Loads the page again, or `address`, if the server has another build. Gives whether it does.
 */
export function reloadIfUpgraded(address?: string): Promise<boolean> {
  return (checking ??= check(address).finally(() => (checking = undefined)));
}

/** The same, for the `catch` of an `import()`. The failure goes on to whoever shows it. */
export function noticeUpgrade(failure: unknown): never {
  void reloadIfUpgraded();
  throw failure;
}

/** With the server away, a reload would swap the app for the browser's error page. */
export async function reloadIfReachable(): Promise<void> {
  if ((await servedPage()) !== null) location.reload();
}
