import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export const PROBE = 'tools/bench/live/probe.mjs';

export type Order =
  | { type: 'read' | 'start-profile' | 'collect-garbage' }
  | { type: 'save-profile'; file: string }
  | { type: 'slow-disk'; ms: number };

export interface Reading {
  /** User and system time of all its threads, since it started. */
  cpuMs: number;
  residentMb: number;
  heapMb: number;
  slowedSyncs: number;
}

/** Thousands of idle players cost a few hundredths of a core in pings. */
const QUIET = { forMs: 250, cpuMs: 15, mostWaits: 120 };

/** Reads a process that has loaded the probe. One order at a time. */
export class Meter {
  constructor(private readonly child: ChildProcess) {}

  send(order: Order): Promise<Reading> {
    return new Promise((resolve, reject) => {
      const onExit = () => reject(new Error('The measured process has ended'));
      this.child.once('exit', onExit).once('message', (reading: Reading) => {
        this.child.off('exit', onExit);
        resolve(reading);
      });
      this.child.send(order, (error) => error && onExit());
    });
  }

  read(): Promise<Reading> {
    return this.send({ type: 'read' });
  }

  /** Once it has finished what a question left it to do, such as filing the answers. */
  async readWhenQuiet(): Promise<Reading> {
    let reading = await this.read();
    for (let waits = 0; waits < QUIET.mostWaits; waits++) {
      const before = reading.cpuMs;
      await sleep(QUIET.forMs);
      reading = await this.read();
      if (reading.cpuMs - before < QUIET.cpuMs) break;
    }
    return reading;
  }
}
