import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PrepareQuiz } from '@teneffus/contracts';
import { DEFAULT_CARD_OPTIONS, estimateMinutes, QUIZ_LIMITS } from '@teneffus/games/quiz';
import { Notice } from '../../shared/notice';
import { Figures } from '../prepare/figures';
import { NumberStepper } from '../prepare/number-stepper';
import { Preparation } from '../prepare/preparation';
import { PrepareFrame, type OptionsOf } from '../prepare/prepare-frame';

interface Choices {
  questionCount: number;
  hasClock: boolean;
  thinkSeconds: number;
  secondGo: boolean;
}

@Component({
  selector: 'tf-quiz-form',
  imports: [Figures, MatCheckbox, Notice, NumberStepper, PrepareFrame, TranslocoPipe],
  templateUrl: './quiz-form.html',
  styles: `
    mat-checkbox {
      display: block;
      margin-left: -10px;
    }
    [summary] {
      display: grid;
      gap: 10px;
      font-size: 14px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizForm {
  private readonly preparation = inject(Preparation);

  protected readonly limits = QUIZ_LIMITS;
  protected readonly set = this.preparation.set;

  protected readonly choices = linkedSignal((): Choices => {
    const like = this.preparation.like();
    if (like?.game !== 'quiz') return { ...DEFAULT_CARD_OPTIONS, hasClock: true };
    const { set, usualSeconds, offersSecondGo } = like.setup;
    return {
      questionCount: set.questions.length,
      hasClock: usualSeconds !== null,
      thinkSeconds: usualSeconds ?? DEFAULT_CARD_OPTIONS.thinkSeconds,
      secondGo: offersSecondGo,
    };
  });

  protected readonly questionRange = computed(() => {
    const { min, max } = QUIZ_LIMITS.questionCount;
    return { min, max: Math.max(min, Math.min(max, this.set()?.cardCount ?? max)) };
  });
  protected readonly questionCount = computed(() => Math.min(this.choices().questionCount, this.questionRange().max));

  protected readonly options = computed((): OptionsOf<PrepareQuiz> => {
    const { hasClock, thinkSeconds, secondGo } = this.choices();
    return {
      game: 'quiz',
      questionCount: this.questionCount(),
      thinkSeconds: hasClock ? thinkSeconds : null,
      secondGo,
    };
  });
  protected readonly figures = computed(() => [
    { label: 'games.quiz.questions', value: this.questionCount() },
    { label: 'games.plan.minutes', value: estimateMinutes(this.options()), isEstimate: true },
  ]);

  protected choose(change: Partial<Choices>): void {
    this.choices.update((choices) => ({ ...choices, ...change }));
  }
}
