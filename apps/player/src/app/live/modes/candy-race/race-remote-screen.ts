import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RaceRemote } from '@teneffus/boards/match3/race';
import { LiveRoom } from '@teneffus/client/live';
import type { RemoteView } from '@teneffus/games/match3/race';

@Component({
  selector: 'tf-race-remote-screen',
  imports: [RaceRemote],
  template: `
    @if (room.view(); as view) {
      <tf-race-remote [view]="view" [names]="names()" [clockMs]="room.clockMs()" />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceRemoteScreen {
  protected readonly room = inject<LiveRoom<RemoteView>>(LiveRoom);
  protected readonly names = computed(() => this.room.players().map(({ name }) => name));
}
