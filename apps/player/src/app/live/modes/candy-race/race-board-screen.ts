import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RaceTrack } from '@teneffus/boards/match3/race';
import { LiveRoom } from '@teneffus/client/live';
import type { RaceNews, TrackView } from '@teneffus/games/match3/race';
import { filter } from 'rxjs';

@Component({
  selector: 'tf-race-board-screen',
  imports: [RaceTrack],
  template: `
    @if (room.view(); as view) {
      <tf-race-track [view]="view" [names]="names()" [feat]="feat()" [clockMs]="room.clockMs()" />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceBoardScreen {
  protected readonly room = inject<LiveRoom<TrackView, RaceNews>>(LiveRoom);
  protected readonly names = computed(() => this.room.players().map(({ name }) => name));
  protected readonly feat = toSignal(this.room.events$.pipe(filter((event) => event.type === 'feat')));
}
