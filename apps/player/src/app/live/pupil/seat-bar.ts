import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import type { Me } from '@teneffus/contracts';
import { Icon, MuteButton, type IconName } from '@teneffus/ui';
import { Avatar, TeamBadge } from '@teneffus/ui/live';
import { trackDelivery, type Delivery } from './delivery';
import { Seating } from './seating';

const ICONS: Record<Delivery, IconName> = { sending: 'clock', arrived: 'check', late: 'warning', refused: 'warning' };

/** Whose screen this is, and how her link and her answer are doing. Its height is fixed, so no button moves under her finger. */
@Component({
  selector: 'tf-seat-bar',
  imports: [Avatar, Icon, MuteButton, RouterLink, TeamBadge, TranslocoPipe],
  template: `
    @let team = me().team;
    @let state = delivery.state();
    <button type="button" class="who" (click)="seating.doubt()">
      <tf-avatar [seat]="me().seat" [team]="team" />
      <span>
        <b data-testid="my-name">{{ me().name }}</b>
        @if (team !== null) {
          <tf-team-badge [team]="team" />
        }
      </span>
      <span class="tf-unseen">{{ 'join.device.notMe' | transloco }}</span>
    </button>
    <div role="status" data-testid="delivery" [attr.data-state]="state">
      @if (state && delivery.isNews()) {
        <p class="delivery" [class]="state">
          <tf-icon [name]="icons[state]" /> {{ 'room.delivery.' + state | transloco }}
        </p>
      }
    </div>
    <div role="alert">
      @if (room.link() === 'offline') {
        <p class="offline" data-testid="offline-notice">
          <tf-icon name="warning" />
          {{ (state === 'sending' ? 'room.offline.holding' : 'room.offline.plain') | transloco }}
        </p>
      }
    </div>
    @if (room.room()?.stage === 'over') {
      <a class="tf-button gold" routerLink="/join">{{ 'room.newGame' | transloco }}</a>
    }
    <tf-mute-button />
  `,
  styleUrl: './seat-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatBar {
  readonly me = input.required<Me>();

  protected readonly room = inject(LiveRoom);
  protected readonly seating = inject(Seating);
  protected readonly delivery = trackDelivery();
  protected readonly icons = ICONS;
}
