import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { EmptyState } from './empty-state';

/** Stands in for content that could not be loaded. */
@Component({
  selector: 'tf-error-state',
  imports: [EmptyState, MatButton, TranslocoPipe],
  template: `
    @let code = failure().code;
    <tf-empty-state
      [icon]="code === 'offline' ? 'cloud_off' : 'error_outline'"
      [heading]="'errors.' + code | transloco"
    >
      <ng-content />
      @if (code !== 'not-found' && code !== 'forbidden') {
        <button matButton="tonal" (click)="retry.emit()">{{ 'common.retry' | transloco }}</button>
      }
    </tf-empty-state>
  `,
  styles: ':host { display: block }',
  host: { role: 'alert' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ErrorState {
  readonly failure = input.required<ApiFailure>();
  readonly retry = output();
}
