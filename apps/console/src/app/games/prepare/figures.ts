import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LocalNumberPipe } from '../../shared/local-format';

/** The few numbers that a game's options add up to. A label is the key of a text. */
@Component({
  selector: 'tf-figures',
  imports: [LocalNumberPipe, TranslocoPipe],
  template: `
    <dl>
      @for (figure of figures(); track figure.label) {
        <div>
          <dt>{{ figure.label | transloco }}</dt>
          <dd>{{ figure.isEstimate ? '≈ ' : '' }}{{ figure.value | localNumber }}</dd>
        </div>
      }
    </dl>
  `,
  styles: `
    dl {
      display: flex;
      gap: 8px;
      margin: 0;
      text-align: center;
    }
    div {
      display: flex;
      flex: 1;
      flex-direction: column-reverse;
      justify-content: flex-end;
      padding: 10px 6px;
      border-radius: 14px;
      background: var(--mat-sys-surface-container);
    }
    dt {
      font-size: 14px;
      line-height: 1.25;
    }
    dd {
      margin: 0;
      color: var(--mat-sys-primary);
      font-size: 24px;
      font-weight: 900;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Figures {
  readonly figures = input.required<{ label: string; value: number; isEstimate?: boolean }[]>();
}
