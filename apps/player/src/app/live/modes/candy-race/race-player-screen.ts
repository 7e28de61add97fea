import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RacerBoard } from '@teneffus/boards/match3/race';
import { LiveRoom } from '@teneffus/client/live';
import type { RaceMove, RaceNews, RacerView } from '@teneffus/games/match3/race';
import { filter } from 'rxjs';

@Component({
  selector: 'tf-race-player-screen',
  imports: [RacerBoard],
  template: `
    @if (room.view(); as view) {
      <tf-racer-board
        [view]="view"
        [moved]="moved()"
        [pending]="pending()"
        [clockMs]="room.clockMs()"
        (intended)="room.move($event)"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacePlayerScreen {
  protected readonly room = inject<LiveRoom<RacerView, RaceNews, RaceMove>>(LiveRoom);
  protected readonly moved = toSignal(this.room.events$.pipe(filter((event) => event.type === 'moved')));
  protected readonly pending = computed(() =>
    this.room.pending().flatMap((command) => (command.type === 'move' ? [command.move as RaceMove] : [])),
  );
}
