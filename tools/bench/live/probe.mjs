// Node loads this before a measured server, which therefore needs no switch of its own for the benchmark.
import fs from 'node:fs';
import { Session } from 'node:inspector/promises';
import { getHeapStatistics } from 'node:v8';

const inspector = new Session();
inspector.connect();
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
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');
  } else if (order.type === 'save-profile') {
    fs.writeFileSync(order.file, JSON.stringify((await inspector.post('Profiler.stop')).profile));
  } else if (order.type === 'collect-garbage') {
    await inspector.post('HeapProfiler.collectGarbage');
  }
  const { user, system } = process.cpuUsage();
  const [residentMb, heapMb] = [process.memoryUsage.rss() / 1e6, getHeapStatistics().used_heap_size / 1e6];
  process.send?.({ cpuMs: (user + system) / 1000, residentMb, heapMb, slowedSyncs });
}

process.on('message', (order) => void obey(/** @type {import('./meter').Order} */ (order)));
process.on('disconnect', () => process.exit(1));
process.channel?.unref();
