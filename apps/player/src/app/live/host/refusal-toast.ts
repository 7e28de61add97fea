import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom, type Refusal } from '@teneffus/client/live';
import { Icon } from '@teneffus/ui';
import { map, of, skip, startWith, switchMap, timer } from 'rxjs';
import { HOST_TEXTS } from './texts';

const SHOWN_FOR_MS = 6000;

/** A game's own reasons all come to the same for the host: it had moved on. */
function textFor({ reason }: Refusal): string {
  return `host.refused.${reason in HOST_TEXTS.tr.host.refused ? reason : 'other'}`;
}

/** Says for a moment why a command did nothing. A dialog holds one of its own, since nothing can be drawn over it. */
@Component({
  selector: 'tf-refusal-toast',
  imports: [Icon, TranslocoPipe],
  template: `
    @if (text(); as text) {
      <p data-testid="refusal"><tf-icon name="warning" /> {{ text | transloco }}</p>
    }
  `,
  styles: `
    :host {
      position: fixed;
      inset: 1.2rem 1rem auto;
      display: flex;
      justify-content: center;
      pointer-events: none;
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.6em;
      padding: 0.7em 1.1em;
      border-radius: 1.1rem;
      background: var(--tf-red);
      color: var(--tf-night);
      font-size: max(15px, 1.6rem);
      font-weight: 900;
      animation: tf-pop 250ms var(--tf-spring);
    }
  `,
  host: { role: 'alert' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RefusalToast {
  protected readonly text = toSignal(
    toObservable(inject(LiveRoom).lastRefusal).pipe(
      // One from before this toast's time has been shown by another.
      skip(1),
      switchMap((refusal) =>
        refusal
          ? timer(SHOWN_FOR_MS).pipe(
              map(() => null),
              startWith(textFor(refusal)),
            )
          : of(null),
      ),
    ),
  );
}
