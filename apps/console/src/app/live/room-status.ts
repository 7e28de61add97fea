import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RoomSummary } from '@teneffus/contracts';

const TONES = { ready: 'tf-tone-info', playing: 'tf-tone-warning', finished: 'tf-tone-success', closed: '' };

@Component({
  selector: 'tf-room-status',
  imports: [TranslocoPipe],
  template: `{{ 'live.status.' + status() | transloco }}`,
  host: { class: 'tf-tag', '[class]': 'tones[status()]' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomStatus {
  readonly status = input.required<RoomSummary['status']>();
  protected readonly tones = TONES;
}
