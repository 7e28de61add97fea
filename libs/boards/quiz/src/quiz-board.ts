import { computed, Directive, effect, input, output, signal } from '@angular/core';
import { timeLeft } from '@teneffus/engine';
import type { QuizEvent, QuizIntent, QuizView, ShownQuestion } from '@teneffus/games/quiz';
import type { Language } from '@teneffus/questions';
import { wholeSeconds } from '@teneffus/ui';
import { playQuizSounds, WARNING_MS } from './sounds';

/** Longer than the gap in a double tap. */
const SETTLE_MS = 400;

/** What both forms of the quiz are given and emit. They draw a view and a question, and know no rule. */
@Directive({ host: { '(document:keydown.escape)': 'togglePause()' } })
export abstract class QuizBoard {
  readonly view = input.required<QuizView>();
  readonly question = input.required<ShownQuestion | null>();
  readonly language = input.required<Language>();
  readonly events = input<readonly QuizEvent[]>();
  /** The run time, against which the view's clock is read. */
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();

  readonly answered = output<{ given: string; by: number }>();
  readonly intended = output<QuizIntent>();
  readonly paused = output();
  readonly resumed = output();
  readonly left = output();

  /** Null with no clock. */
  readonly leftMs = computed(() => {
    const clock = this.view().round?.clock;
    return clock ? timeLeft(clock, this.nowMs()) : null;
  });
  protected readonly secondsLeft = computed(() => wholeSeconds(this.leftMs() ?? 0));
  protected readonly isUrgent = computed(() => (this.leftMs() ?? Infinity) <= WARNING_MS);
  protected readonly fractionLeft = computed(() => (this.leftMs() ?? 1) / (this.view().round?.limitMs ?? 1));
  protected readonly numberText = computed(() =>
    this.view().isSecondGo ? 'quizBoard.secondNumber' : 'quizBoard.number',
  );

  private readonly moment = computed(() => `${this.view().phase} ${this.view().asked}`);
  private readonly settledMoment = signal('');
  /** False just after the screen has changed, so that a double tap does not also press what appeared under it. */
  protected readonly isSettled = computed(() => this.settledMoment() === this.moment());

  constructor() {
    playQuizSounds(this);
    effect((onCleanup) => {
      const moment = this.moment();
      const timer = setTimeout(() => this.settledMoment.set(moment), SETTLE_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected togglePause(): void {
    if (this.view().round) (this.isPaused() ? this.resumed : this.paused).emit();
  }

  protected proceed(type: 'reveal' | 'next' | 'second-go' | 'end'): void {
    if (this.isSettled()) this.intended.emit({ type });
  }
}
