import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule, type MatDialog } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { questionContentSchema, type Correct, type Corrected, type HardQuestion } from '@teneffus/contracts';
import { cleanLine, faceOf, isComplete, MAX_ANSWER_LENGTH, MAX_ANSWERS, toKey, writeKey } from '@teneffus/questions';
import { AnswerText, QuestionPicture, RichText } from '@teneffus/ui/questions';
import { filter, map, type Observable } from 'rxjs';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { Notice } from '../shared/notice';

/** A report's hard question that comes from a set. A sum has no key to correct. */
export type Correctable = Pick<HardQuestion, 'questionId' | 'wrongAnswers'> & {
  source: NonNullable<HardQuestion['source']>;
};

/** Emits when the dialog closes, if she has corrected the question. */
export function openCorrection(dialog: MatDialog, data: Correctable): Observable<Corrected> {
  const opened = dialog.open(CorrectDialog, {
    data,
    width: '35rem',
    maxWidth: 'calc(100vw - 24px)',
    autoFocus: 'dialog',
  });
  const { result } = opened.componentInstance;
  return opened.afterClosed().pipe(
    map(() => result()),
    filter(Boolean),
  );
}

@Component({
  selector: 'tf-correct-dialog',
  imports: [
    AnswerText,
    FailureNotice,
    FormsModule,
    MatButton,
    MatCheckbox,
    MatDialogModule,
    MatInputModule,
    MatRadioModule,
    Notice,
    QuestionPicture,
    RichText,
    TranslocoPipe,
  ],
  templateUrl: './correct-dialog.html',
  styleUrl: './correct-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CorrectDialog {
  readonly result = signal<Corrected | null>(null);

  private readonly http = inject(HttpClient);
  private readonly data = inject<Correctable>(MAT_DIALOG_DATA);

  protected readonly question = this.data.source.content;
  protected readonly language = this.data.source.set.language;
  protected readonly face = faceOf(this.question);
  protected readonly isTyped = this.face.choices.length === 0;
  private readonly isNumber = this.question.type === 'number';
  protected readonly limits = { count: MAX_ANSWERS, length: MAX_ANSWER_LENGTH };
  protected readonly submission = new Submission();

  /** The wrong answers that could be a key. */
  protected readonly candidates = this.data.wrongAnswers.flatMap(({ given, pupilIds }) =>
    given && this.faultIn([given]) === null ? { given, pupilCount: pupilIds.length } : [],
  );
  protected readonly picked = signal(this.question.answers);
  protected readonly typed = signal(
    this.question.answers.map((answer) => (this.isNumber ? writeKey(answer, this.language) : answer)).join('\n'),
  );
  protected readonly answers = computed(() => {
    if (!this.isTyped) return this.picked();
    const lines = this.typed().split('\n').map(cleanLine).filter(Boolean);
    return this.isNumber ? lines.map((line) => toKey(line, this.language) ?? line) : lines;
  });
  protected readonly fault = computed(() => this.faultIn(this.answers()));

  protected tick(choice: string, isRight: boolean): void {
    this.picked.update((picked) => (isRight ? [...picked, choice] : picked.filter((other) => other !== choice)));
  }

  protected send(change: Pick<Correct, 'answers' | 'accept'>): void {
    const { questionId, source } = this.data;
    const request: Correct = { setId: source.set.id, questionId, revision: source.revision, ...change };
    this.submission.send(this.http.post<Corrected>('corrections', request), (result) => this.result.set(result));
  }

  private faultIn(answers: string[]): 'none' | 'tooLong' | 'notANumber' | null {
    const changed = { ...this.question, answers };
    if (answers.length === 0) return 'none';
    if (!questionContentSchema.safeParse(changed).success) return 'tooLong';
    return isComplete(changed) ? null : this.isNumber ? 'notANumber' : 'none';
  }
}
