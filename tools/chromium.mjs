import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Undefined lets Playwright use a browser that it downloaded itself. */
export function findChromium() {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env['CHROMIUM_PATH'] ?? candidates.find((path) => existsSync(path));
}
