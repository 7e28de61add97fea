import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { MAX_PRACTICE_QUESTIONS, type PracticeCode } from '@teneffus/contracts';
import { filter, map, switchMap, tap, type Observable } from 'rxjs';
import { Loaded, Submission } from '../../core/remote';
import { SchoolAddress } from '../../core/school-address';
import { Confirmer } from '../../shared/confirmer';
import { ErrorState } from '../../shared/error-state';
import { FailureNotice } from '../../shared/failure-notice';
import { LoadingState } from '../../shared/loading-state';
import { LocalDatePipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { selectReview } from '../draft/editor.feature';
import { saveNow } from '../draft/save-now';
import { SetsApi } from '../sets-api';

/** The code with which pupils play the set on their own. */
@Component({
  selector: 'tf-practice-dialog',
  imports: [
    ErrorState,
    FailureNotice,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatDialogModule,
    MatIcon,
    Notice,
    TranslocoPipe,
  ],
  templateUrl: './practice-dialog.html',
  styleUrl: './practice-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PracticeDialog {
  private readonly store = inject<Store>(Store);
  private readonly api = inject(SetsApi);
  private readonly confirmer = inject(Confirmer);
  private readonly setId = inject<string>(MAT_DIALOG_DATA);
  private readonly review = this.store.selectSignal(selectReview);

  protected readonly address = inject(SchoolAddress).url;
  protected readonly sampleSize = MAX_PRACTICE_QUESTIONS;
  protected readonly isSampled = computed(() => this.review().any.count > MAX_PRACTICE_QUESTIONS);
  protected readonly isSaved = signal(true);
  protected readonly change = new Submission();
  /** A code opens what the server holds, so her last edits go there first. */
  protected readonly practice = new Loaded(
    () => this.setId,
    (id) =>
      saveNow(this.store).pipe(
        tap((isSaved) => this.isSaved.set(isSaved)),
        switchMap(() => this.api.practiceCode(id)),
      ),
  );

  protected create(): void {
    this.send(this.api.renewPracticeCode(this.setId));
  }

  protected renew(): void {
    this.sendIfSure('renew', this.api.renewPracticeCode(this.setId));
  }

  protected withdraw(): void {
    const withdrawn = this.api.withdrawPracticeCode(this.setId).pipe(map(() => ({ code: null, expiresAt: null })));
    this.sendIfSure('withdraw', withdrawn);
  }

  /** Pupils may have taken the old code home. */
  private sendIfSure(name: 'renew' | 'withdraw', call: Observable<PracticeCode>): void {
    const texts = `sets.play.practice.${name}`;
    this.confirmer
      .ask({ title: `${texts}.title`, message: 'sets.play.practice.stopsWorking', confirm: `${texts}.label` })
      .pipe(filter(Boolean))
      .subscribe(() => this.send(call));
  }

  private send(call: Observable<PracticeCode>): void {
    this.change.send(call, (code) => this.practice.value.set(code));
  }
}
