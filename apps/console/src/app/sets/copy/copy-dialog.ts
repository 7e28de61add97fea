import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_TITLE_LENGTH, type SetSummary } from '@teneffus/contracts';
import { cleanLine, type Language, type QuestionContent } from '@teneffus/questions';
import { switchMap, timer, type Observable } from 'rxjs';
import { Loaded, Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { SetsApi } from '../sets-api';

const TYPING_PAUSE_MS = 200;
const SETS_SHOWN = 7;
const MAX_SEARCH_LENGTH = 100;

export interface CopyRequest {
  questions: readonly QuestionContent[];
  /** That set is not offered, and a new one takes its language. */
  from: { id?: string | null; language: Language };
}

@Component({
  selector: 'tf-copy-dialog',
  imports: [FailureNotice, MatButton, MatDialogModule, MatIcon, MatInputModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'bank.copy.title' | transloco: { count: request.questions.length } }}</h2>
    <mat-dialog-content>
      <tf-failure-notice [failure]="saving.failure() ?? sets.failure()" />
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'bank.copy.name' | transloco }}</mat-label>
        <input #field matInput [maxLength]="maxLength" (input)="typed.set(field.value)" />
      </mat-form-field>
      @if (title(); as title) {
        <button matButton="tonal" [disabled]="saving.pending()" (click)="create(title)">
          <mat-icon>add</mat-icon>{{ 'bank.copy.create' | transloco: { title } }}
        </button>
      }
      @for (set of offered(); track set.id) {
        <button matButton [disabled]="saving.pending()" (click)="addTo(set)">
          <mat-icon>library_books</mat-icon>{{ set.title }}
          <small class="tf-muted">{{ 'bank.count' | transloco: { count: set.questionCount } }}</small>
        </button>
      } @empty {
        @if (!title()) {
          <p class="tf-muted">{{ (sets.value() ? 'bank.copy.noSets' : 'common.loading') | transloco }}</p>
        }
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: `
    mat-dialog-content {
      display: flex;
      flex-direction: column;
      gap: 4px;

      button {
        flex: none;
        justify-content: start;
        height: auto;
        min-height: 48px;
        overflow-wrap: anywhere;
        text-align: start;
      }
    }
    mat-form-field {
      margin-block: 8px;
    }
    small {
      margin-left: 6px;
      font-weight: 500;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyDialog {
  private readonly api = inject(SetsApi);
  private readonly http = inject(HttpClient);
  private readonly dialog = inject<MatDialogRef<CopyDialog, SetSummary>>(MatDialogRef);

  protected readonly request = inject<CopyRequest>(MAT_DIALOG_DATA);
  protected readonly maxLength = MAX_TITLE_LENGTH;
  protected readonly saving = new Submission();
  protected readonly typed = signal('');
  protected readonly title = computed(() => cleanLine(this.typed()));
  protected readonly sets = new Loaded(this.title, (title) => {
    const query = { scope: 'mine', search: title.slice(0, MAX_SEARCH_LENGTH), page: 1, pageSize: SETS_SHOWN } as const;
    return timer(title ? TYPING_PAUSE_MS : 0).pipe(switchMap(() => this.api.list(query)));
  });
  protected readonly offered = computed(() => this.sets.value()?.items.filter(({ id }) => id !== this.request.from.id));

  protected addTo({ id }: SetSummary): void {
    this.finishWith(this.http.post<SetSummary>(`sets/${id}/questions`, { questions: this.request.questions }));
  }

  protected create(title: string): void {
    const questions = this.request.questions.map((question, place) => ({ ...question, id: `q${place}` }));
    this.finishWith(
      this.api.create({ title, language: this.request.from.language, grade: null, subject: null, questions }),
    );
  }

  private finishWith(call: Observable<SetSummary>): void {
    this.saving.send(call, (set) => this.dialog.close(set));
  }
}
