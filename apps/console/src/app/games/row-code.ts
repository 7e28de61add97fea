import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { spacedCode } from './status-tag';

/** A game's code or a room's PIN, at the end of its row in a list. */
@Component({
  selector: 'tf-row-code',
  template: '<small class="tf-muted">{{ label() }}</small>{{ spacedCode(code() ?? "") }}',
  styles: `
    :host {
      display: grid;
      margin-left: auto;
      color: var(--mat-sys-primary);
      font-size: 24px;
      font-weight: 900;
      line-height: 1.2;
      text-align: right;
    }
    small {
      font-size: 13px;
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RowCode {
  readonly label = input.required<string>();
  readonly code = input.required<string | null>();

  protected readonly spacedCode = spacedCode;
}
