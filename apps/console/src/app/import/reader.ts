import { reloadIfUpgraded } from '@teneffus/client';
import type { ReaderAnswers, ReaderRequest } from './reader-messages';

/** A worker that holds one file and its corrections, so that a long list never blocks the page. */
export class Reader<Item> {
  private readonly worker = new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' });
  private readonly waiting: { resolve: (answer: never) => void; reject: (cause: Error) => void }[] = [];

  constructor() {
    this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never);
    // Its script could not be loaded, or it threw in place of an answer.
    this.worker.onerror = () => {
      this.waiting.shift()?.reject(new Error('The reader failed'));
      void reloadIfUpgraded();
    };
  }

  ask<Request extends ReaderRequest>(request: Request): Promise<ReaderAnswers<Item>[Request['type']]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(request);
    });
  }

  close(): void {
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(new Error('The reader was closed'));
  }
}
