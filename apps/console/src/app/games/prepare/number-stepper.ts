import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';

/** A setting that is changed by touch alone. What it contains shows the value. */
@Component({
  selector: 'tf-number-stepper',
  imports: [MatIcon, MatIconButton, TranslocoPipe],
  template: `
    <div class="label">
      <strong>{{ label() }}</strong>
      <small class="tf-muted">{{ hint() }}</small>
    </div>
    <button
      matIconButton
      type="button"
      [attr.aria-label]="'games.prepare.less' | transloco"
      [disabled]="value() <= range().min"
      (click)="move(-1)"
    >
      <mat-icon>remove</mat-icon>
    </button>
    <output><ng-content /></output>
    <button
      matIconButton
      type="button"
      [attr.aria-label]="'games.prepare.more' | transloco"
      [disabled]="value() >= range().max"
      (click)="move(1)"
    >
      <mat-icon>add</mat-icon>
    </button>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      min-height: 60px;
    }
    .label {
      display: grid;
      flex: 1;
      padding-right: 8px;
      line-height: 1.3;
    }
    small {
      font-size: 14px;
    }
    button {
      background: var(--mat-sys-surface-container);
    }
    output {
      min-width: 72px;
      font-size: 18px;
      font-weight: 800;
      text-align: center;
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 'label()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberStepper {
  readonly label = input.required<string>();
  readonly hint = input('');
  readonly value = input.required<number>();
  readonly range = input.required<{ min: number; max: number }>();
  readonly step = input(1);
  readonly changed = output<number>();

  protected move(direction: number): void {
    const { min, max } = this.range();
    this.changed.emit(Math.min(max, Math.max(min, this.value() + direction * this.step())));
  }
}
