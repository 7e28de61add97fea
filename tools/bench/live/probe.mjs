// Node loads this before a measured server, which therefore needs no switch of its own for the benchmark.
import fs from 'node:fs';
import { Session } from 'node:inspector/promises';

/** @type {Session | undefined} */
let profiler;
let slowedSyncs = 0;

/** @param {import('./meter').Order} order */
async function obey(order) {
  if (order.type === 'slow-disk') {
    const { fsyncSync } = fs;
    const never = new Int32Array(new SharedArrayBuffer(4));
    // It blocks the thread, as a slow disk does under the embedded database.
    fs.fsyncSync = (file) => {
      fsyncSync(file);
      Atomics.wait(never, 0, 0, order.ms);
      slowedSyncs += 1;
    };
  } else if (order.type === 'start-profile') {
    profiler = new Session();
    profiler.connect();
    await profiler.post('Profiler.enable');
    await profiler.post('Profiler.start');
  } else if (order.type === 'save-profile' && profiler) {
    fs.writeFileSync(order.file, JSON.stringify((await profiler.post('Profiler.stop')).profile));
  }
  const { user, system } = process.cpuUsage();
  process.send?.({ cpuMs: (user + system) / 1000, residentMb: process.memoryUsage.rss() / 1e6, slowedSyncs });
}

process.on('message', (order) => void obey(/** @type {import('./meter').Order} */ (order)));
process.on('disconnect', () => process.exit(1));
process.channel?.unref();
