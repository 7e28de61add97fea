import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Backdrop, QUIZ_BOARD_TEXTS, SoloBoard } from '@teneffus/boards/quiz';
import type { QuizScreen } from '@teneffus/contracts';
import type { QuizIntent } from '@teneffus/games/quiz';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { addTexts, PupilGame } from './pupil-game';

@Component({
  selector: 'tf-pupil-quiz',
  imports: [Backdrop, SoloBoard],
  template: `
    @let shown = snapshot();
    <tf-quiz-backdrop />
    <tf-solo-quiz
      leaveText="play.home"
      [class.large]="hasLargeText()"
      [view]="shown.view"
      [question]="shown.question"
      [language]="shown.language"
      [events]="events()"
      [nowMs]="run.clockMs()"
      [isPaused]="run.isPaused()"
      [extraKeys]="shown.extraKeys"
      [review]="shown.review"
      [endEffect]="testWarning()"
      [best]="null"
      (answered)="run.send({ type: 'answer', given: $event.given })"
      (intended)="send($event)"
      (paused)="run.pause()"
      (resumed)="run.resume()"
      (replayed)="replayed.emit()"
      (left)="left.emit()"
    />
  `,
  styles: ':host > tf-solo-quiz { position: fixed; inset: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilQuiz extends PupilGame<QuizScreen> {
  readonly hasLargeText = input.required<boolean>();

  constructor() {
    super();
    addTexts(QUIZ_BOARD_TEXTS, QUESTION_TEXTS);
  }

  protected send({ type }: QuizIntent): void {
    if (type === 'next' || type === 'second-go' || type === 'end') this.run.send({ type });
  }
}
