import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ShowPupil } from '@teneffus/boards/quiz/show';
import { LiveRoom } from '@teneffus/client/live';
import type { ShowEvent, ShowMove, ShowPlayerView } from '@teneffus/games/quiz/show';
import { fetchQuestionAhead } from './fetch-question-ahead';

@Component({
  selector: 'tf-show-player-screen',
  imports: [ShowPupil],
  template: `
    @if (live.view(); as view) {
      <tf-show-pupil
        [view]="view"
        [nowMs]="live.clockMs()"
        [showsQuestion]="live.showsQuestion()"
        [teamCount]="live.room()?.teamCount ?? 0"
        [unsent]="unsent()"
        [isPaused]="live.isPaused()"
        (answered)="live.move($event)"
      />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); height: 100%; min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerScreen {
  protected readonly live = inject<LiveRoom<ShowPlayerView, ShowEvent, ShowMove>>(LiveRoom);

  protected readonly unsent = computed(() =>
    this.live.pending().flatMap((command) => (command.type === 'move' ? [command.move as ShowMove] : [])),
  );

  constructor() {
    fetchQuestionAhead(this.live.view, this.live.showsQuestion);
  }
}
