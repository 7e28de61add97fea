import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Dismissal } from '@teneffus/contracts';
import { Icon, type IconName } from '@teneffus/ui';
import { RoomNotice } from './room-notice';
import { Seating } from './seating';

/** `again` names the button that connects once more, where that can help. */
const NOTICES: Record<Dismissal, { icon: IconName; text: string; again?: string }> = {
  gone: { icon: 'flag', text: 'gone' },
  removed: { icon: 'lock', text: 'removed' },
  elsewhere: { icon: 'flip', text: 'elsewhere', again: 'room.playHere' },
  full: { icon: 'people', text: 'crowded', again: 'shell.retry' },
  flooding: { icon: 'warning', text: 'dropped', again: 'shell.retry' },
  invalid: { icon: 'warning', text: 'dropped', again: 'shell.retry' },
};

@Component({
  selector: 'tf-dismissal-notice',
  imports: [Icon, RoomNotice, RouterLink, TranslocoPipe],
  template: `
    <tf-room-notice [icon]="notice().icon" [text]="'room.dismissed.' + notice().text">
      @if (notice().again; as again) {
        <button type="button" class="tf-button gold" (click)="seating.connect()">
          <tf-icon name="restart" /> {{ again | transloco }}
        </button>
      }
      <a class="tf-button" routerLink="/join"><tf-icon name="keypad" /> {{ 'room.anotherPin' | transloco }}</a>
      @if (mayBeAnother()) {
        <button type="button" class="tf-button quiet" (click)="seating.startAfresh()">
          {{ 'room.somebodyElse' | transloco }}
        </button>
      }
    </tf-room-notice>
  `,
  styles: ':host { display: grid; }',
  host: { 'data-testid': 'dismissal', '[attr.data-reason]': 'dismissal()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DismissalNotice {
  readonly dismissal = input.required<Dismissal>();

  protected readonly seating = inject(Seating);
  protected readonly notice = computed(() => NOTICES[this.dismissal()]);
  /** The seat that was removed or taken over may be that of the last child at this computer. */
  protected readonly mayBeAnother = computed(
    () => !this.seating.isHers() && ['removed', 'elsewhere'].includes(this.dismissal()),
  );
}
