import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, DestroyRef, effect, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { Router } from '@angular/router';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { randomId, type ApiFailure } from '@teneffus/client';
import { GRADES, MAX_TITLE_LENGTH, setDraftSchema, type SetDraft, type SetSummary } from '@teneffus/contracts';
import { guessLanguage } from '@teneffus/formats';
import { LANGUAGES, SUBJECTS, type Language } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { failed, IDLE, PENDING } from '../core/request';
import { FailureNotice } from '../shared/failure-notice';
import { LocalNumberPipe } from '../shared/local-format';
import { PageHeader } from '../shared/page-header';
import { warnBeforeUnload, type HoldsWork } from '../shared/unsaved-work';
import { fits } from '../shared/validators';
import { ImportPanel } from './import-panel';
import { ImportSession } from './import-session';
import { QUESTION_PROFILE } from './question-profile';
import { titleFromFile } from './title-from-file';

/** Makes a new set out of a file or a pasted list. */
@Component({
  selector: 'tf-import-page',
  imports: [
    FailureNotice,
    ImportPanel,
    LocalNumberPipe,
    MatButton,
    MatInputModule,
    MatSelectModule,
    PageHeader,
    ReactiveFormsModule,
    TranslocoPipe,
  ],
  templateUrl: './import-page.html',
  styleUrl: './import-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportPage implements HoldsWork {
  private readonly http = inject(HttpClient);
  private readonly router = inject(Router);
  private readonly transloco = inject(TranslocoService);
  private readonly destroyRef = inject(DestroyRef);
  private isCreated = false;
  private readonly screenLanguage = inject(LanguageChoice).current;

  protected readonly choices = { languages: LANGUAGES, grades: GRADES, subjects: SUBJECTS };
  protected readonly maxTitleLength = MAX_TITLE_LENGTH;
  protected readonly session = new ImportSession(QUESTION_PROFILE, this.screenLanguage);
  protected readonly count = computed(() => this.session.preview()?.counts.imported ?? 0);
  protected readonly request = signal(IDLE);
  protected readonly form = new FormGroup({
    title: new FormControl('', { nonNullable: true, validators: fits(setDraftSchema.shape.title) }),
    language: new FormControl<Language>('tr', { nonNullable: true }),
    grade: new FormControl<SetDraft['grade']>(null),
    subject: new FormControl<SetDraft['subject']>(null),
  });

  constructor() {
    effect(() => this.suggestDetails());
    warnBeforeUnload(() => this.hasUnsavedWork());
  }

  hasUnsavedWork(): boolean {
    return this.session.hasWork() && !this.isCreated;
  }

  protected async create(): Promise<void> {
    if (this.form.invalid || this.request().pending) return;
    this.request.set(PENDING);
    const questions = (await this.session.items()).map((question) => ({ ...question, id: randomId() }));
    if (questions.length === 0) {
      this.request.set(IDLE);
      return;
    }

    this.http
      .post<SetSummary>('sets', { ...this.form.getRawValue(), questions } satisfies SetDraft)
      .pipe(takeUntilDestroyed(this.destroyRef))
      .subscribe({
        next: ({ id }) => {
          this.isCreated = true;
          void this.router.navigate(['/sets', id]);
        },
        error: (failure: ApiFailure) => this.request.set(failed(failure)),
      });
  }

  /** Fills in what she has not chosen herself. */
  private suggestDetails(): void {
    const { title, language } = this.form.controls;
    const screenLanguage = this.screenLanguage();
    const guessed = guessLanguage(this.session.preview()?.sample ?? []) ?? screenLanguage;
    const named = titleFromFile(this.session.fileName(), screenLanguage);
    if (language.pristine) language.setValue(guessed);
    if (title.pristine) title.setValue(named || this.transloco.translate('import.untitled'));
  }
}
