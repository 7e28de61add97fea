import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, effect, inject, untracked } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { reloadIfReachable } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';
import { Icon } from '@teneffus/ui';
import { ControlBar } from './control-bar';
import { HostEntry } from './host-entry';
import { HostNotice, type NoticeKind } from './host-notice';
import { hostScreen } from './host-screen';
import { HostSheet } from './host-sheet';
import { Hosting } from './hosting';
import { Invitation } from './lobby/invitation';
import { Lobby } from './lobby/lobby';
import { PlayersPanel } from './players/players-panel';
import { RefusalToast } from './refusal-toast';
import { Shortcuts } from './shortcuts';

/** A live room on the board, which the class sees, or on the teacher's own device. */
@Component({
  selector: 'tf-host-page',
  imports: [
    ControlBar,
    HostNotice,
    HostSheet,
    Icon,
    Invitation,
    Lobby,
    NgComponentOutlet,
    PlayersPanel,
    RefusalToast,
    RouterLink,
    TranslocoPipe,
  ],
  providers: [HostEntry, Hosting],
  hostDirectives: [Shortcuts],
  templateUrl: './host-page.html',
  styleUrl: './host-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostPage {
  protected readonly live = inject(LiveRoom);
  protected readonly entry = inject(HostEntry);
  protected readonly hosting = inject(Hosting);
  protected readonly screen = hostScreen();
  /** Chrome remembers a script that it failed to fetch for as long as the page lasts. */
  protected readonly retry = reloadIfReachable;

  /** Why there is no room to show. The podium stays up when its room closes. */
  protected readonly trouble = computed((): NoticeKind | null => {
    if (!this.entry.current() || this.live.room()?.role === 'player') return 'noKey';
    const dismissal = this.live.dismissal();
    if (dismissal && this.hosting.stage() !== 'over') return dismissal === 'gone' ? 'gone' : 'dropped';
    if (this.live.room()) return null;
    return this.live.link() === 'offline' ? 'unreachable' : 'connecting';
  });
  protected readonly pause = computed(() => (this.hosting.stage() === 'over' ? null : this.live.room()?.pause));

  constructor() {
    effect(() => {
      if (this.hosting.stage() === 'over') this.hosting.sheet.set(null);
    });
    effect(() => {
      if (this.live.link() === 'online' && untracked(this.screen.error)) untracked(() => this.screen.reload());
    });
  }
}
