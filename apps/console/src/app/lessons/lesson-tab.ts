import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Pupil } from '@teneffus/contracts';
import { filter, interval, type Observable } from 'rxjs';
import { OpenClass } from '../classes/open-class';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { EmptyState } from '../shared/empty-state';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { LocalDatePipe } from '../shared/local-format';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { JoinAddress } from './join-address';
import { LessonBoard } from './lesson-board';
import { LessonsApi } from './lessons-api';

const REFRESH_MS = 3000;

@Component({
  selector: 'tf-lesson-tab',
  imports: [
    EmptyState,
    ErrorState,
    LessonBoard,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatIcon,
    Notice,
    RouterLink,
    TranslocoPipe,
  ],
  templateUrl: './lesson-tab.html',
  styleUrl: './lesson-tab.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonTab {
  private readonly api = inject(LessonsApi);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  protected readonly openClass = inject(OpenClass);
  protected readonly address = inject(JoinAddress);

  protected readonly loaded = new Loaded(this.openClass.id, (id) => this.api.get(id));
  protected readonly change = new Submission((failure) => this.notifier.failure(failure));

  /** Always in the list's order, so that a button does not move from under her finger. */
  protected readonly roll = computed(() => {
    const presentIds = new Set(this.loaded.value()?.lesson?.presentIds);
    return this.openClass.pupils().map((pupil) => ({ pupil, isIn: presentIds.has(pupil.id) }));
  });
  protected readonly counts = computed(() => ({
    present: this.roll().filter(({ isIn }) => isIn).length,
    total: this.roll().length,
  }));

  constructor() {
    interval(REFRESH_MS)
      .pipe(
        filter(() => Boolean(this.loaded.value()?.lesson)),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.loaded.reload());
  }

  protected open(): void {
    this.send(this.api.open(this.openClass.id()));
  }

  protected free({ id, firstName, lastName }: Pupil): void {
    const values = { name: `${firstName} ${lastName}`.trim() };
    this.confirmer
      .ask({ title: 'lessons.free.title', message: 'lessons.free.message', confirm: 'lessons.free.action', values })
      .pipe(filter(Boolean))
      .subscribe(() => this.send(this.api.free(id)));
  }

  protected end(): void {
    this.confirmer
      .ask({
        title: 'lessons.end.title',
        message: 'lessons.end.message',
        confirm: 'lessons.end.action',
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() => this.send(this.api.end(this.openClass.id())));
  }

  private send(call: Observable<unknown>): void {
    this.change.send(call, () => this.loaded.reload());
  }
}
