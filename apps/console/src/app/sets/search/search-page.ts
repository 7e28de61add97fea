import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatIcon } from '@angular/material/icon';
import { MatInput } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import type { FoundQuestion, Page, QuestionQuery } from '@teneffus/contracts';
import { QUESTION_TYPES } from '@teneffus/questions';
import { switchMap, timer } from 'rxjs';
import { Loaded } from '../../core/remote';
import { queryParams } from '../../core/request';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalNumberPipe } from '../../shared/local-format';
import { PageHeader } from '../../shared/page-header';
import { PAGINATOR } from '../../shared/paginator';
import { CopyQuestions } from '../copy/copy-questions';
import { FoundRow } from './found-row';

const TYPING_PAUSE_MS = 250;

const keyOf = ({ set, question }: FoundQuestion) => `${set.id} ${question.id}`;

@Component({
  selector: 'tf-search-page',
  imports: [
    EmptyState,
    ErrorState,
    FoundRow,
    LoadingState,
    LocalNumberPipe,
    MatButton,
    MatCheckbox,
    MatIcon,
    MatInput,
    PAGINATOR,
    MatSelectModule,
    PageHeader,
    TranslocoPipe,
  ],
  templateUrl: './search-page.html',
  styleUrl: './search-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SearchPage {
  private readonly http = inject(HttpClient);
  private readonly copier = inject(CopyQuestions);

  protected readonly scopes = ['all', 'mine', 'school', 'starter'] satisfies QuestionQuery['scope'][];
  protected readonly types = QUESTION_TYPES;
  protected readonly query = signal<QuestionQuery>({ scope: 'all', page: 1, pageSize: 25 });
  protected readonly found = new Loaded(this.query, (query) =>
    timer(query.search ? TYPING_PAUSE_MS : 0).pipe(
      switchMap(() => this.http.get<Page<FoundQuestion>>('questions', { params: queryParams(query) })),
    ),
  );

  /** It outlasts a search, so that she can gather from several. */
  protected readonly selected = signal<ReadonlyMap<string, FoundQuestion>>(new Map());
  protected readonly isPageSelected = computed(() => this.found.value()?.items.every((item) => this.isSelected(item)));

  protected change(change: Partial<QuestionQuery>): void {
    this.query.update((query) => ({ ...query, page: 1, ...change }));
  }

  protected isSelected(item: FoundQuestion): boolean {
    return this.selected().has(keyOf(item));
  }

  protected select(items: readonly FoundQuestion[], isSelected: boolean): void {
    const selected = new Map(this.selected());
    for (const item of items) {
      if (isSelected) selected.set(keyOf(item), item);
      else selected.delete(keyOf(item));
    }
    this.selected.set(selected);
  }

  protected clear(): void {
    this.selected.set(new Map());
  }

  protected async copy(): Promise<void> {
    const items = [...this.selected().values()];
    const questions = items.map(({ question }) => question);
    if (!(await this.copier.toSet(questions, { language: items[0]?.set.language ?? 'tr' }))) return;
    this.clear();
    this.found.reload();
  }
}
