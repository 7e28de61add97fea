import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders: string[] = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** Goes when this process ends. Open to others, because under root nginx and Postgres run as users of their own. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'teneffus-scratch-'));
  chmodSync(folder, 0o755);
  folders.push(folder);
  return folder;
}
