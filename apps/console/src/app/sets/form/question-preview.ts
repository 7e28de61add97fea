import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { Random } from '@teneffus/engine';
import { extraKeysOf, drawOrder, faceOf, isRightAnswer, type Question } from '@teneffus/questions';
import { AnswerInput, AnswerText, QuestionPrompt, RichText } from '@teneffus/ui/questions';
import { Notice } from '../../shared/notice';
import { detailsOf } from '../draft/changes';
import { selectDraft } from '../draft/editor.feature';
import { faultHint } from '../draft/review';
import { isBlank } from '../draft/rows';

/** Always the same shuffle, so that the choices stand still while she types. */
const SHUFFLE_SEED = 2;

/** The question as a pupil meets it, judged as a game would judge it. */
@Component({
  selector: 'tf-question-preview',
  imports: [AnswerInput, AnswerText, MatButton, Notice, QuestionPrompt, RichText, TranslocoPipe],
  templateUrl: './question-preview.html',
  styleUrl: './question-preview.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionPreview {
  private readonly draft = inject(Store).selectSignal(selectDraft);
  private readonly attempt = signal(0);

  readonly question = input.required<Question>();
  /** For when no form beside it does. */
  readonly showsKey = input.required<boolean>();

  protected readonly judging = computed(() => detailsOf(this.draft()));
  protected readonly isBlank = computed(() => isBlank(this.question()));
  protected readonly fault = computed(() => faultHint(this.question()));
  protected readonly extraKeys = computed(() => extraKeysOf({ ...this.judging(), questions: [this.question()] }));

  /** A new one for each attempt, which clears what was entered. */
  protected readonly face = computed(() => {
    this.attempt();
    return faceOf(this.question(), drawOrder(this.question(), Random.fromSeed(SHUFFLE_SEED)));
  });
  protected readonly given = linkedSignal({ source: this.face, computation: (): string | null => null });
  protected readonly verdict = computed(() => {
    const [question, given] = [this.question(), this.given()];
    if (given === null) return null;
    return { given, answers: question.answers, isRight: isRightAnswer(question, given, this.judging()) };
  });

  protected tryAgain(): void {
    this.attempt.update((attempt) => attempt + 1);
  }
}
