import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatProgressBar } from '@angular/material/progress-bar';

/** What is going on, over a bar. The bar fills when the steps can be counted. */
@Component({
  selector: 'tf-work-progress',
  imports: [MatProgressBar],
  template: `
    @let counted = steps();
    <span role="status">{{ label() }}</span>
    @if (counted) {
      <span aria-hidden="true">{{ counted.done + 1 }} / {{ counted.total }}</span>
    }
    <mat-progress-bar
      [mode]="counted ? 'determinate' : 'indeterminate'"
      [value]="counted ? (100 * counted.done) / counted.total : 0"
      [attr.aria-label]="label()"
    />
  `,
  styles: ':host { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 6px; font-size: 14px }',
  host: { class: 'tf-muted' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkProgress {
  readonly label = input.required<string>();
  readonly steps = input<{ done: number; total: number } | null>(null);
}
