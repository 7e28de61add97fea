import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ImportRoster, RosterPlan } from '@teneffus/contracts';
import { map } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { ErrorState } from '../shared/error-state';
import { FailureNotice } from '../shared/failure-notice';
import { LoadingState } from '../shared/loading-state';
import { ClassChanges } from './class-changes';

/** Shows what an import would change, asks the server again after each of her answers, and then carries it out. */
@Component({
  selector: 'tf-roster-review',
  imports: [ClassChanges, ErrorState, FailureNotice, LoadingState, MatButton, TranslocoPipe],
  template: `
    <div class="columns">
      <div class="main">
        <ng-content />
        @if (dryRun.failure(); as failure) {
          <tf-error-state [failure]="failure" (retry)="dryRun.reload()" />
        } @else if (dryRun.value(); as shown) {
          @for (plan of shown.plan.classes; track plan.name) {
            <tf-class-changes
              [plan]="plan"
              [verdicts]="verdicts()"
              [leaving]="leaving()"
              [inert]="saving.pending()"
              (judged)="judge($event.pupilId, $event.isSame)"
              (markedLeft)="markLeft($event.pupilIds, $event.leave)"
            />
          }
        } @else {
          <tf-loading-state />
        }
      </div>
      <aside class="tf-card tf-form">
        <h2>{{ 'roster.summary' | transloco }}</h2>
        @if (dryRun.value()) {
          <p role="status">{{ (totals().count > 0 ? 'roster.totals' : 'roster.nothing') | transloco: totals() }}</p>
        }
        <tf-failure-notice [failure]="saving.failure()" />
        <button matButton="filled" class="tf-large" disabledInteractive [disabled]="!canSave()" (click)="save()">
          {{ (saving.pending() ? 'roster.saving' : 'common.save') | transloco }}
        </button>
        <button matButton [disabled]="saving.pending()" (click)="back.emit()">{{ 'roster.back' | transloco }}</button>
      </aside>
    </div>
  `,
  styleUrl: './two-columns.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterReview {
  readonly classes = input.required<ImportRoster['classes']>();
  readonly back = output();
  readonly saved = output<RosterPlan>();

  private readonly http = inject(HttpClient);

  protected readonly verdicts = signal<ReadonlyMap<string, boolean>>(new Map());
  protected readonly leaving = signal<ReadonlySet<string>>(new Set());
  private readonly request = computed(() => ({
    classes: this.classes(),
    verdicts: Array.from(this.verdicts(), ([pupilId, isSame]) => ({ pupilId, isSame })),
    leaving: [...this.leaving()],
  }));

  protected readonly dryRun = new Loaded(this.request, (request) =>
    this.send({ ...request, dryRun: true }).pipe(map((plan) => ({ request, plan }))),
  );
  protected readonly saving = new Submission();
  protected readonly totals = computed(() => {
    const accepted = this.dryRun.value()?.plan.classes.filter(({ refusal }) => !refusal) ?? [];
    const pupils = accepted.reduce((sum, { unchanged, changes }) => sum + unchanged + changes.length, 0);
    return { count: accepted.length, pupils };
  });
  /** Only what she has been shown. */
  protected readonly canSave = computed(
    () => this.dryRun.value()?.request === this.request() && this.totals().count > 0 && !this.saving.pending(),
  );

  protected judge(pupilId: string, isSame: boolean): void {
    this.verdicts.update((verdicts) => new Map(verdicts).set(pupilId, isSame));
  }

  protected markLeft(pupilIds: string[], leave: boolean): void {
    const others = [...this.leaving()].filter((id) => !pupilIds.includes(id));
    this.leaving.set(new Set(leave ? [...others, ...pupilIds] : others));
  }

  protected save(): void {
    if (!this.canSave()) return;
    this.saving.send(this.send({ ...this.request(), dryRun: false }), (plan) => this.saved.emit(plan));
  }

  private send(request: ImportRoster) {
    return this.http.post<RosterPlan>('rosters', request);
  }
}
