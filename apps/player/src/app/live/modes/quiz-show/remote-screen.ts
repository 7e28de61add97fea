import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ShowRemote } from '@teneffus/boards/quiz/show';
import { LiveRoom } from '@teneffus/client/live';
import type { ShowBoardView } from '@teneffus/games/quiz/show';

@Component({
  selector: 'tf-show-remote-screen',
  imports: [ShowRemote],
  template: `
    @if (live.view(); as view) {
      <tf-show-remote [view]="view" [nowMs]="live.clockMs()" [players]="live.players()" />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); height: 100%; min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RemoteScreen {
  protected readonly live = inject<LiveRoom<ShowBoardView>>(LiveRoom);
}
