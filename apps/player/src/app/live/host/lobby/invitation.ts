import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import { Icon } from '@teneffus/ui';
import { QrCode } from '@teneffus/ui/qr';
import { waysIn } from '../ways-in';

/** How to get in, legible from the back row. */
@Component({
  selector: 'tf-invitation',
  imports: [Icon, QrCode, TranslocoPipe],
  template: `
    @if (ways(); as ways) {
      <div class="sign tf-marquee">
        <p class="address" [class.long]="ways.address.length > 30">
          <span>{{ 'host.invitation.open' | transloco }}</span>
          <b data-testid="room-address">{{ ways.address }}</b>
        </p>
        <p class="pin" data-testid="room-pin" role="img" [attr.aria-label]="'host.invitation.pin' | transloco: ways">
          @for (digit of ways.pin.split(''); track $index) {
            <span [style.animation-delay.ms]="$index * 70">{{ digit }}</span>
          }
        </p>
      </div>
      <tf-qr-code [text]="ways.link" [label]="'host.invitation.qr' | transloco" />
      @if (live.room()?.isLocked) {
        <p class="warning" data-testid="room-locked">
          <tf-icon name="lock" /> {{ 'host.invitation.locked' | transloco }}
        </p>
      }
      @if (ways.isLocalOnly) {
        <p class="warning" data-testid="local-only">
          <tf-icon name="warning" /> {{ 'host.invitation.localOnly' | transloco }}
        </p>
      }
    }
  `,
  styleUrl: './invitation.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Invitation {
  protected readonly live = inject(LiveRoom);
  protected readonly ways = waysIn();
}
