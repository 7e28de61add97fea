import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

export async function until(what: string, holds: () => unknown): Promise<void> {
  const startMs = performance.now();
  while (!(await holds())) {
    if (performance.now() - startMs > PATIENCE_MS) throw new Error(`Gave up waiting until ${what}`);
    await sleep(10);
  }
}
