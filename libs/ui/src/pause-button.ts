import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from './icon';

@Component({
  selector: 'tf-pause-button',
  imports: [Icon, TranslocoPipe],
  template: `
    <button
      type="button"
      class="tf-round"
      [attr.aria-label]="'ui.pause' | transloco"
      [disabled]="isPaused()"
      (click)="paused.emit()"
    >
      <tf-icon name="pause" />
    </button>
  `,
  styles: ':host { display: flex; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseButton {
  readonly isPaused = input(false);
  readonly paused = output();
}
