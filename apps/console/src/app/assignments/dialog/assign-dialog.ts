import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { RouterLink } from '@angular/router';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { MAX_TITLE_LENGTH, type Assignment, type QuestionSet } from '@teneffus/contracts';
import { cleanLine } from '@teneffus/questions';
import { catchError, concat, finalize, forkJoin, map, of, tap, throwError, toArray, type Observable } from 'rxjs';
import { ClassesApi } from '../../classes/classes-api';
import { Loaded, Submission } from '../../core/remote';
import { SetsApi } from '../../sets/sets-api';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { AssignmentsApi } from '../assignments-api';
import { AssignmentDraft, type Prefill } from './assignment-draft';
import { AudienceFields } from './audience-fields';
import { DayFields } from './day-fields';
import { GoalFields } from './goal-fields';
import { WorkFields } from './work-fields';

export interface DialogRequest {
  prefill: Prefill;
  editedId?: string;
  /** The dialog fills this, since some classes may have their work even if she then gives up on the others. */
  saved: Assignment[];
}

@Component({
  selector: 'tf-assign-dialog',
  imports: [
    AudienceFields,
    DayFields,
    EmptyState,
    ErrorState,
    GoalFields,
    LoadingState,
    MatButton,
    MatDialogModule,
    MatInputModule,
    Notice,
    RouterLink,
    TranslocoPipe,
    WorkFields,
  ],
  templateUrl: './assign-dialog.html',
  styles: `
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
      align-items: start;
      gap: 16px 32px;
      color: var(--mat-sys-on-surface);
    }
    .columns > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    mat-dialog-actions {
      gap: 8px 0;
    }
    tf-notice {
      flex: 1 1 300px;
      margin-right: 12px;
      padding-block: 8px;
      text-align: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignDialog {
  private readonly api = inject(AssignmentsApi);
  private readonly classesApi = inject(ClassesApi);
  private readonly setsApi = inject(SetsApi);
  private readonly transloco = inject(TranslocoService);
  protected readonly dialog = inject(MatDialogRef);
  protected readonly request = inject<DialogRequest>(MAT_DIALOG_DATA);

  protected readonly maxTitleLength = MAX_TITLE_LENGTH;
  protected readonly saving = new Submission();
  protected readonly hasTried = signal(false);
  protected readonly draft = new Loaded(
    () => this.request,
    ({ prefill, editedId }) =>
      forkJoin({ today: this.api.today(), classes: this.classesApi.all(), set: this.usableSet(prefill.setId) }).pipe(
        map((context) => new AssignmentDraft(context, prefill, editedId !== undefined)),
      ),
  );

  protected readonly usualTitle = computed(() => {
    const draft = this.draft.value();
    if (!draft?.source()) return this.transloco.translate('assignments.games.candy');
    if (draft.source() === 'set') return draft.set()?.title ?? '';
    const names = draft.skills().map((skill) => this.transloco.translate(`skill.${skill}`));
    const title = names.join(' · ');
    return title.length > MAX_TITLE_LENGTH ? `${title.slice(0, MAX_TITLE_LENGTH - 1)}…` : title;
  });

  protected savedNames({ context }: AssignmentDraft): string {
    const saved = context.classes.filter(({ id }) => this.request.saved.some(({ classId }) => classId === id));
    return saved.map(({ name }) => name).join(', ');
  }

  protected save(draft: AssignmentDraft): void {
    this.hasTried.set(true);
    if (draft.gap() || this.saving.pending()) return;
    const { editedId, prefill, saved } = this.request;
    const title = cleanLine(draft.typedTitle() ?? '') || prefill.title || this.usualTitle();
    const calls = editedId
      ? [this.api.change(editedId, { ...draft.terms(), title, goalCount: draft.goal().count })]
      : draft
          .classIds()
          .filter((id) => !saved.some(({ classId }) => classId === id))
          .map((id) => this.api.create(id, { ...draft.work(), ...draft.terms(), title }));
    this.dialog.disableClose = true;
    const all = concat(...calls).pipe(
      tap((assignment) => saved.push(assignment)),
      toArray(),
      finalize(() => (this.dialog.disableClose = false)),
    );
    this.saving.send(all, () => this.dialog.close());
  }

  /** For one that is deleted or no longer shared, she chooses another. */
  private usableSet(id: string | null | undefined): Observable<QuestionSet | null> {
    if (!id) return of(null);
    return this.setsApi.get(id).pipe(
      map((set) => (set.deletedAt ? null : set)),
      catchError((failure: ApiFailure) => (failure.code === 'not-found' ? of(null) : throwError(() => failure))),
    );
  }
}
