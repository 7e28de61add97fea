import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Polled } from '../polled';

/** Stands in for what has not come yet, and says when what is shown may be old. */
@Component({
  selector: 'tf-load-state',
  imports: [TranslocoPipe],
  template: `
    @if (of().hasFailed()) {
      <p role="alert">
        {{ 'me.offline' | transloco }}
        <button type="button" class="tf-button" (click)="of().refresh()">{{ 'shell.retry' | transloco }}</button>
      </p>
    } @else if (!of().value()) {
      <p role="status">{{ 'me.loading' | transloco }}</p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 1rem;
      padding: 1rem;
      color: var(--tf-mist);
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadState {
  readonly of = input.required<Polled<unknown>>();
}
