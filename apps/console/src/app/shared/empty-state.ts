import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';

/** Says why there is nothing here. What it contains becomes the way forward. */
@Component({
  selector: 'tf-empty-state',
  imports: [MatIcon],
  template: `
    <span class="badge"
      ><mat-icon>{{ icon() }}</mat-icon></span
    >
    <h2>{{ heading() }}</h2>
    @if (message()) {
      <p>{{ message() }}</p>
    }
    <div class="actions"><ng-content /></div>
  `,
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 8px;
      padding: 40px 16px;
      text-align: center;
    }
    .badge {
      display: grid;
      margin-bottom: 8px;
      padding: 20px;
      border-radius: 50%;
      background: var(--mat-sys-primary-container);
      color: var(--mat-sys-primary);
    }
    mat-icon {
      width: 36px;
      height: 36px;
      font-size: 36px;
    }
    h2,
    p {
      max-width: 520px;
    }
    p {
      color: var(--mat-sys-on-surface-variant);
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 8px;
      margin-top: 12px;
    }
    .actions:empty {
      display: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmptyState {
  readonly icon = input.required<string>();
  readonly heading = input.required<string>();
  readonly message = input('');
}
