import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import { CurrentPupil, HeldToken } from '@teneffus/client/pupil';
import type { Door, RoomInfo } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';
import { IsThisYou } from '../../join/is-this-you';
import { NicknameStep } from './nickname-step';
import { refusalText } from './refusal-text';
import { RoomNotice } from './room-notice';
import { Seating, type JoinAs } from './seating';

interface Name {
  name: string;
  as: JoinAs;
}

/** The ways to a seat: her own sign-in, a name from the class list, a freed seat, or a nickname. */
@Component({
  selector: 'tf-room-door',
  imports: [Icon, IsThisYou, NicknameStep, RoomNotice, RouterLink, TranslocoPipe],
  templateUrl: './room-door.html',
  styleUrl: './room-door.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomDoor {
  readonly info = input.required<RoomInfo>();
  readonly door = input.required<Door>();

  private readonly room = inject(LiveRoom);
  private readonly pupil = inject(CurrentPupil);
  private readonly token = inject(HeldToken);
  protected readonly seating = inject(Seating);

  /** A room without a class has no use for her sign-in. */
  private readonly signedInName = computed(() => this.info().className && this.pupil.session()?.firstName);
  /** She is asked even when she is signed in: the last child may have forgotten to sign out. */
  protected readonly chosen = linkedSignal<Name | null>(() => {
    const [name, token] = [this.signedInName(), this.token.current()?.token];
    return name && token ? { name, as: { token } } : null;
  });
  protected readonly wantsNickname = signal(false);
  protected readonly isSending = computed(() => this.room.pending().some(({ type }) => type === 'join'));

  protected readonly closedBy = computed(() => {
    if (this.info().isLocked) return 'locked';
    if (this.door().isFull) return 'full';
    return this.info().allowsNicknames || this.door().names.length > 0 ? null : 'locked';
  });
  protected readonly takesNicknames = computed(() => this.info().allowsNicknames && !this.closedBy());
  /** It stays in a closed room too, where a pupil whose seat was freed may still come back. */
  protected readonly showsList = computed(
    () => this.door().names.length > 0 && !(this.wantsNickname() && this.takesNicknames()),
  );

  /** A text's key, until she tries something else. */
  protected readonly refusal = linkedSignal(() => refusalText(this.room.lastRefusal()));
  protected readonly notice = computed(() => {
    if (this.room.link() === 'offline') return 'room.offline.plain';
    return this.info().pause === 'database' ? 'room.paused.database.lead' : this.refusal();
  });

  constructor() {
    effect(() => {
      if (this.info().className && this.pupil.isSignedIn()) void this.pupil.load();
    });
    effect(() => {
      if (this.room.lastRefusal()) this.chosen.set(null);
    });
  }

  protected choose(name: Name | null): void {
    this.chosen.set(name);
    this.refusal.set(null);
  }

  protected askForNickname(wantsOne: boolean): void {
    this.wantsNickname.set(wantsOne);
    this.refusal.set(null);
  }
}
