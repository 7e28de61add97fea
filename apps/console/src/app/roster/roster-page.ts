import { ViewportScroller } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_CLASSES_AT_ONCE, MAX_ROSTER_PUPILS, type ImportRoster, type RosterPlan } from '@teneffus/contracts';
import type { RosterItem } from '@teneffus/formats';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { switchMap } from 'rxjs';
import { ClassesApi } from '../classes/classes-api';
import { Loaded } from '../core/remote';
import { ImportPanel } from '../import/import-panel';
import { ImportSession } from '../import/import-session';
import { LocalNumberPipe } from '../shared/local-format';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { PageHeader } from '../shared/page-header';
import { warnBeforeUnload, type HoldsWork } from '../shared/unsaved-work';
import { ClassChoice } from './class-choice';
import { ClassPicker } from './class-picker';
import { ROSTER_PROFILE } from './roster-profile';
import { RosterReview } from './roster-review';

/** Makes or updates her classes from a file or pasted names. */
@Component({
  selector: 'tf-roster-page',
  imports: [ClassPicker, ImportPanel, LocalNumberPipe, MatButton, Notice, PageHeader, RosterReview, TranslocoPipe],
  templateUrl: './roster-page.html',
  styleUrl: './two-columns.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterPage implements HoldsWork {
  /** From the query: the class whose list this is meant to be. */
  readonly classId = input<string>();

  private readonly api = inject(ClassesApi);
  private readonly router = inject(Router);
  private readonly notifier = inject(Notifier);
  private readonly scroller = inject(ViewportScroller);
  private isSaved = false;

  protected readonly maxPupils = MAX_ROSTER_PUPILS;
  protected readonly session = new ImportSession(ROSTER_PROFILE, inject(LanguageChoice).current);
  private readonly items = signal<RosterItem[]>([]);
  // They only suggest, so the import goes on without them.
  private readonly hers = new Loaded(
    () => null,
    () => this.api.all(),
  );
  private readonly openClass = computed(() => this.hers.value()?.find(({ id }) => id === this.classId()));

  protected readonly choice = new ClassChoice(
    this.items,
    this.session.fileName,
    computed(() => this.hers.value() ?? []),
    computed(() => this.openClass()?.name ?? ''),
  );
  protected readonly home = computed(() => ['/classes', this.openClass()?.id].filter(Boolean).join('/'));
  /** Set while she reviews what would change. */
  protected readonly chosen = signal<ImportRoster['classes'] | null>(null);
  /** The key of the text that says why she cannot go on. */
  protected readonly obstacle = computed(() => {
    const classes = this.choice.classes();
    if (classes.length === 0) return 'roster.tickFirst';
    if (classes.some(({ name }) => name === '')) return 'roster.nameFirst';
    const pupilCount = classes.reduce((sum, { pupils }) => sum + pupils.length, 0);
    return pupilCount > MAX_ROSTER_PUPILS || classes.length > MAX_CLASSES_AT_ONCE ? 'roster.tooMany' : null;
  });

  constructor() {
    toObservable(this.session.preview)
      .pipe(
        switchMap(() => this.session.items()),
        takeUntilDestroyed(),
      )
      .subscribe((items) => this.items.set(items));
    warnBeforeUnload(() => this.hasUnsavedWork());
  }

  hasUnsavedWork(): boolean {
    return !this.isSaved && (this.session.hasWork() || this.chosen() !== null);
  }

  protected async review(): Promise<void> {
    // A cell is mended as she leaves it for this button. The worker answers in order, so this waits for that.
    this.items.set(await this.session.items());
    if (this.obstacle()) return;
    this.chosen.set(this.choice.classes());
    this.scroller.scrollToPosition([0, 0]);
  }

  protected finish({ classes }: RosterPlan): void {
    const ids = classes.flatMap(({ classId, refusal }) => (classId && !refusal ? classId : []));
    this.isSaved = true;
    this.notifier.show('roster.saved', { count: ids.length });
    void this.router.navigate(ids.length === 1 ? ['/classes', ids[0], 'pupils'] : ['/classes']);
  }
}
