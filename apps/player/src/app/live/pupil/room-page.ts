import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import { Icon } from '@teneffus/ui';
import { Avatar } from '@teneffus/ui/live';
import { IsThisYou } from '../../join/is-this-you';
import { TopBar } from '../../top-bar';
import { DismissalNotice } from './dismissal-notice';
import { RoomDoor } from './room-door';
import { RoomNotice } from './room-notice';
import { SeatedPupil } from './seated-pupil';
import { Seating } from './seating';

/** `/room#PIN.JOINKEY`: all that a pupil sees of a live room. */
@Component({
  selector: 'tf-room-page',
  imports: [
    Avatar,
    DismissalNotice,
    Icon,
    IsThisYou,
    RoomDoor,
    RoomNotice,
    RouterLink,
    SeatedPupil,
    TopBar,
    TranslocoPipe,
  ],
  providers: [Seating],
  templateUrl: './room-page.html',
  styles: `
    @use '../../page';

    @include page.two-columns(minmax(0, 1fr));

    tf-avatar {
      font-size: 6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPage {
  private readonly router = inject(Router);
  protected readonly room = inject(LiveRoom);
  protected readonly seating = inject(Seating);

  protected readonly seated = computed(() => (this.seating.isHers() && !this.room.dismissal() ? this.room.me() : null));

  constructor() {
    inject(ActivatedRoute)
      .fragment.pipe(takeUntilDestroyed())
      .subscribe((fragment) => this.follow(fragment ?? ''));
  }

  private follow(fragment: string): void {
    const [, pin, key] = /^(\d+)(?:\.([\w-]+))?$/.exec(fragment) ?? [];
    if (pin && !key && this.seating.isIn(pin)) return;
    const entered = pin ? this.seating.enter(pin, key) : null;
    if (!entered) void this.router.navigate(['/join'], { replaceUrl: true });
    else if (key && entered.isKeyKept) void this.router.navigate([], { fragment: pin, replaceUrl: true });
  }
}
