import { ChangeDetectionStrategy, Component, computed, DestroyRef, effect, inject, signal } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { Router } from '@angular/router';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { GRADES, MAX_TITLE_LENGTH, setDraftSchema, type SetDraft } from '@teneffus/contracts';
import { guessLanguage } from '@teneffus/formats';
import { LANGUAGES, SUBJECTS, type Language, type QuestionContent } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { firstValueFrom, timer } from 'rxjs';
import { failed, IDLE, PENDING } from '../core/request';
import { SetsApi } from '../sets/sets-api';
import { withNewIds } from '../sets/with-new-ids';
import { FailureNotice } from '../shared/failure-notice';
import { LocalNumberPipe } from '../shared/local-format';
import { PageHeader } from '../shared/page-header';
import { warnBeforeUnload, type HoldsWork } from '../shared/unsaved-work';
import { fits } from '../shared/validators';
import { ImportPanel } from './import-panel';
import { ImportSession } from './import-session';
import { PictureImport } from './picture-import';
import { QUESTION_PROFILE } from './question-profile';
import { titleFromFile } from './title-from-file';
import { WorkProgress } from './work-progress';

/** Makes a new set out of a file or pasted text. */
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
    WorkProgress,
  ],
  templateUrl: './import-page.html',
  styleUrl: './import-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportPage implements HoldsWork {
  private readonly api = inject(SetsApi);
  private readonly router = inject(Router);
  private readonly transloco = inject(TranslocoService);
  private readonly destroyRef = inject(DestroyRef);
  private isCreated = false;
  private readonly screenLanguage = inject(LanguageChoice).current;

  protected readonly choices = { languages: LANGUAGES, grades: GRADES, subjects: SUBJECTS };
  protected readonly maxTitleLength = MAX_TITLE_LENGTH;
  protected readonly session = new ImportSession(QUESTION_PROFILE, this.screenLanguage);
  protected readonly pictures = new PictureImport();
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
    try {
      const questions = await this.pictures.store(await this.session.items(), this.session.pictures());
      if (questions.length > 0) await this.save(questions);
      this.request.set(IDLE);
    } catch (failure) {
      this.request.set(failed(failure as ApiFailure));
    }
  }

  private async save(contents: QuestionContent[]): Promise<void> {
    const { forgivesLetters, forgivesSlip } = this.session.preview()?.facts ?? {};
    // Receiving a long set and sending it are each a long task, so the page gets a turn between them.
    await firstValueFrom(timer(0));
    const draft = { ...this.form.getRawValue(), forgivesLetters, forgivesSlip, questions: withNewIds(contents) };
    const { id } = await firstValueFrom(this.api.create(draft));
    this.isCreated = true;
    if (!this.destroyRef.destroyed) await this.router.navigate(['/sets', id]);
    this.pictures.reportRefused();
  }

  /** Fills in what she has not chosen herself, by what the file says of its set or else by a guess. */
  private suggestDetails(): void {
    const { title, language, grade, subject } = this.form.controls;
    const { facts = {}, sample = [] } = this.session.preview() ?? {};
    const screenLanguage = this.screenLanguage();
    const named = facts.title ?? titleFromFile(this.session.fileName(), screenLanguage);
    if (title.pristine) title.setValue(named || this.transloco.translate('import.untitled'));
    if (language.pristine) language.setValue(facts.language ?? guessLanguage(sample) ?? screenLanguage);
    if (grade.pristine) grade.setValue(GRADES.find((known) => known === facts.grade) ?? null);
    if (subject.pristine) subject.setValue(facts.subject ?? null);
  }
}
