import { DOCUMENT, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { PupilApi } from '@teneffus/client/pupil';
import { filter, fromEvent, interval, merge } from 'rxjs';

/** What one of her routes answers, kept fresh while its page is in view. The last answer stays through an outage. */
export class Polled<Body> {
  private readonly api = inject(PupilApi);
  private readonly requests = { sent: 0, shown: 0 };
  private readonly first: Promise<boolean>;

  readonly value = signal<Body | null>(null, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  readonly hasFailed = signal(false);

  constructor(
    private readonly path: string,
    everyMs: number,
  ) {
    const document = inject(DOCUMENT);
    merge(
      interval(everyMs),
      fromEvent(document, 'visibilitychange'),
      fromEvent(document.defaultView ?? window, 'online'),
    )
      .pipe(
        filter(() => !document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.refresh());
    this.first = this.refresh();
  }

  /** False while the server has never answered. */
  async load(): Promise<boolean> {
    return (await this.first) || (await this.refresh()) || this.value() !== null;
  }

  async refresh(): Promise<boolean> {
    const request = ++this.requests.sent;
    const reply = await this.api.get<Body>(this.path);
    if (request > this.requests.shown) {
      this.requests.shown = request;
      this.hasFailed.set(!reply.ok);
      if (reply.ok) this.value.set(reply.body);
    }
    return reply.ok;
  }
}
