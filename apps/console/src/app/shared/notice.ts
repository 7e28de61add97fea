import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';

const ICONS = { info: 'info', success: 'check_circle', warning: 'warning', error: 'error' };

/** A message in the flow of a page or a form. */
@Component({
  selector: 'tf-notice',
  imports: [MatIcon],
  template: '<mat-icon>{{ icon() }}</mat-icon><div><ng-content /></div>',
  styles: `
    :host {
      display: flex;
      gap: 10px;
      padding: 12px 14px;
      border-radius: 12px;
      font-size: 15px;
      line-height: 24px;
    }
    mat-icon {
      flex: none;
    }
    div {
      flex: 1;
      min-width: 0;
    }
  `,
  host: { '[class]': '"tf-tone-" + tone()', '[attr.role]': 'tone() === "error" ? "alert" : "status"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Notice {
  readonly tone = input<keyof typeof ICONS>('info');

  protected readonly icon = computed(() => ICONS[this.tone()]);
}
