import { DestroyRef, inject, signal } from '@angular/core';
import { reloadIfUpgraded } from '@teneffus/client';

/** What a worker posts: how far it is, from 0 to 1, and at last its result. */
export type JobMessage<Result> = { progress: number } | { result: Result };

/** One long calculation at a time, in a Web Worker. It ends with the component that creates it. */
export class WorkerJob<Request, Result> {
  /** Null unless it is running. */
  readonly progress = signal<number | null>(null);
  readonly result = signal<Result | null>(null);
  readonly hasFailed = signal(false);
  private worker?: Worker;

  constructor(private readonly createWorker: () => Worker) {
    inject(DestroyRef).onDestroy(() => this.cancel());
  }

  start(request: Request): void {
    this.clear();
    this.progress.set(0);
    this.worker = this.createWorker();
    this.worker.onmessage = ({ data }: MessageEvent<JobMessage<Result>>) => {
      if ('progress' in data) {
        this.progress.set(data.progress);
      } else {
        this.cancel();
        this.result.set(data.result);
      }
    };
    this.worker.onerror = () => {
      this.cancel();
      this.hasFailed.set(true);
      void reloadIfUpgraded();
    };
    this.worker.postMessage(request);
  }

  cancel(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.progress.set(null);
  }

  clear(): void {
    this.cancel();
    this.result.set(null);
    this.hasFailed.set(false);
  }
}
