import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RaidPlayer } from '@teneffus/boards/combat/raid';
import { LiveRoom } from '@teneffus/client/live';
import type { RaidEvent, RaidMove, RaidPupilView } from '@teneffus/games/combat/raid';
import { asapScheduler, buffer, debounceTime, filter } from 'rxjs';

@Component({
  selector: 'tf-raid-player-screen',
  imports: [RaidPlayer],
  template: `
    @if (room.view(); as view) {
      <tf-raid-player
        [view]="view"
        [events]="events()"
        [nowMs]="room.clockMs()"
        [hasLargeText]="room.me()?.largeText ?? false"
        (moved)="send($event)"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidPlayerScreen {
  protected readonly room = inject<LiveRoom<RaidPupilView, RaidEvent, RaidMove>>(LiveRoom);

  private readonly played$ = this.room.events$.pipe(filter((event) => event.type !== 'changed'));

  /** Those of one update together, so that an ability's callout does not replace its hit's. */
  protected readonly events = toSignal(this.played$.pipe(buffer(this.played$.pipe(debounceTime(0, asapScheduler)))), {
    initialValue: [],
  });

  /** Until the server has taken a move her screen stays as it is, and a second tap means nothing new. */
  protected send(move: RaidMove): void {
    if (this.room.pending().length === 0) this.room.move(move);
  }
}
