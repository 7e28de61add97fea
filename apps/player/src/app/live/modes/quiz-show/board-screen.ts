import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ShowBoard } from '@teneffus/boards/quiz/show';
import { LiveRoom } from '@teneffus/client/live';
import type { ShowBoardView } from '@teneffus/games/quiz/show';
import { fetchQuestionAhead } from './fetch-question-ahead';

@Component({
  selector: 'tf-show-board-screen',
  imports: [ShowBoard],
  template: `
    @if (live.view(); as view) {
      <tf-show-board [view]="view" [nowMs]="live.clockMs()" [players]="live.players()" />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); height: 100%; min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardScreen {
  protected readonly live = inject<LiveRoom<ShowBoardView>>(LiveRoom);

  constructor() {
    fetchQuestionAhead(this.live.view);
  }
}
