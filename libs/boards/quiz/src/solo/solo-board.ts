import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ReviewLine } from '@teneffus/games/quiz';
import { Autofocus, Confetti, Icon } from '@teneffus/ui';
import { AnswerInput, AnswerText, QuestionPrompt, type Verdict } from '@teneffus/ui/questions';
import { Owl } from '../owl';
import { PauseMenu } from '../pause-menu';
import { QuizBoard } from '../quiz-board';
import { SecondGoOffer } from '../second-go-offer';
import { Feedback } from './feedback';
import { SoloEnding, type PersonalBest } from './solo-ending';
import { SoloHud } from './solo-hud';

/** The quiz for one pupil. */
@Component({
  selector: 'tf-solo-quiz',
  imports: [
    AnswerInput,
    AnswerText,
    Autofocus,
    Confetti,
    Feedback,
    Icon,
    Owl,
    PauseMenu,
    QuestionPrompt,
    SecondGoOffer,
    SoloEnding,
    SoloHud,
    TranslocoPipe,
  ],
  templateUrl: './solo-board.html',
  styleUrl: './solo-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloBoard extends QuizBoard {
  readonly extraKeys = input.required<readonly string[]>();
  readonly review = input.required<readonly ReviewLine[]>();
  readonly best = input.required<PersonalBest | null>();
  /** The key of the text on the ending's way out. */
  readonly leaveText = input('quizBoard.solo.leave');
  readonly endEffect = input<string>();

  readonly replayed = output();

  protected readonly isRight = computed(() => this.view().round?.right?.[0]);
  protected readonly mood = computed(() => {
    if (this.isRight() === undefined) return 'curious';
    return this.isRight() ? 'glad' : 'sorry';
  });
  protected readonly verdict = computed((): Verdict | null => {
    const key = this.question()?.key;
    return key ? { given: this.view().round?.given[0] ?? null, answers: key.answers } : null;
  });
}
