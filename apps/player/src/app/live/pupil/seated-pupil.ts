import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { reloadIfReachable } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';
import type { Me } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';
import { playerScreen } from './player-screen';
import { PupilLobby } from './pupil-lobby';
import { RoomNotice } from './room-notice';
import { SeatBar } from './seat-bar';

/** Her bar, over the lobby or the mode's screen. A pause covers the screen, so that it gives nobody time to think. */
@Component({
  selector: 'tf-seated-pupil',
  imports: [Icon, NgComponentOutlet, PupilLobby, RoomNotice, SeatBar, TranslocoPipe],
  template: `
    <tf-seat-bar [me]="me()" />
    <!-- It scrolls on a low screen, also when it holds nothing to press. -->
    <main tabindex="0" [attr.inert]="pause() ? '' : null">
      @if (stage() === 'lobby') {
        <tf-pupil-lobby [me]="me()" [title]="room.room()?.title ?? ''" />
      } @else if (screen.hasFailed()) {
        <tf-room-notice icon="warning" text="room.notLoaded">
          <!-- Chrome remembers a failed import until the page is loaded again. Her seat outlasts that. -->
          <button type="button" class="tf-button gold" (click)="retry()">
            <tf-icon name="restart" /> {{ 'shell.retry' | transloco }}
          </button>
        </tf-room-notice>
      } @else if (room.view() && screen.component(); as component) {
        <ng-container *ngComponentOutlet="component" />
      } @else {
        <tf-room-notice icon="clock" text="room.loading" isWaiting isLate />
      }
    </main>
    @if (pause(); as pause) {
      <div class="cover">
        <tf-room-notice icon="pause" data-testid="pause-notice" isWaiting [text]="'room.paused.' + pause" />
      </div>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      @include screens.fill;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    :host(.large-text) {
      --tf-text-scale: 1.35;
    }
    main,
    .cover {
      position: relative;
      display: grid;
      grid-area: 2 / 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      overflow: hidden auto;
      isolation: isolate;
    }
    .cover {
      background: var(--tf-stage);
    }
    tf-room-notice {
      max-width: calc(100% - 1.6rem);
    }
  `,
  host: { '[class.large-text]': 'me().largeText' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatedPupil {
  readonly me = input.required<Me>();

  protected readonly room = inject(LiveRoom);
  protected readonly retry = reloadIfReachable;
  protected readonly screen = playerScreen();

  protected readonly stage = computed(() => this.room.room()?.stage);
  /** A podium needs no database, and nothing would lift the cover from it. */
  protected readonly pause = computed(() => (this.stage() === 'over' ? null : (this.room.room()?.pause ?? null)));
}
