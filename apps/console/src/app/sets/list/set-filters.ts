import { ChangeDetectionStrategy, Component, effect, input, output, viewChild, type ElementRef } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatIcon } from '@angular/material/icon';
import { MatInput } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { GRADES, SET_SCOPES, type SetQuery } from '@teneffus/contracts';
import { LANGUAGES, SUBJECTS } from '@teneffus/questions';
import { debounceTime, Subject } from 'rxjs';

const SEARCH_PAUSE_MS = 250;

@Component({
  selector: 'tf-set-filters',
  imports: [MatIcon, MatInput, MatSelectModule, RouterLink, TranslocoPipe],
  templateUrl: './set-filters.html',
  styleUrl: './set-filters.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetFilters {
  readonly query = input.required<SetQuery>();
  readonly changed = output<Partial<SetQuery>>();

  private readonly searchBox = viewChild.required<ElementRef<HTMLInputElement>>('searchBox');
  protected readonly typed = new Subject<string>();
  protected readonly scopes = SET_SCOPES;
  protected readonly grades = GRADES;
  protected readonly subjects = SUBJECTS;
  protected readonly languages = LANGUAGES;

  constructor() {
    this.typed
      .pipe(debounceTime(SEARCH_PAUSE_MS), takeUntilDestroyed())
      .subscribe((search) => this.changed.emit({ search: search.trim() || undefined }));

    // The query lags behind her typing, so it may only fill a box that she is not in.
    effect(() => {
      const box = this.searchBox().nativeElement;
      const { search = '' } = this.query();
      if (box !== document.activeElement) box.value = search;
    });
  }
}
