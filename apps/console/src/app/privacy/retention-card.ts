import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Retention } from '@teneffus/contracts';
import { filter, map, of } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { ErrorState } from '../shared/error-state';
import { FailureNotice } from '../shared/failure-notice';
import { LocalDatePipe, LocalNumberPipe } from '../shared/local-format';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { PrivacyApi } from './privacy-api';

const USUAL_MONTHS = [3, 6, 12, 24, 36, 48];

/** How long results are kept. It counts what a choice would delete before it can be saved. */
@Component({
  selector: 'tf-retention-card',
  imports: [
    ErrorState,
    FailureNotice,
    LocalDatePipe,
    LocalNumberPipe,
    MatButton,
    MatSelectModule,
    Notice,
    TranslocoPipe,
  ],
  template: `
    <h2>{{ 'privacy.retention.title' | transloco }}</h2>
    <p class="tf-muted">{{ 'privacy.retention.lead' | transloco }}</p>
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'privacy.retention.field' | transloco }}</mat-label>
      <mat-select canSelectNullableOptions [disabled]="saving.pending()" [(value)]="months">
        <mat-option [value]="null">{{ 'privacy.retention.forever' | transloco }}</mat-option>
        @for (count of choices(); track count) {
          <mat-option [value]="count">
            {{
              (count % 12 ? 'privacy.retention.months' : 'privacy.retention.years')
                | transloco: { count: count % 12 ? count : count / 12 }
            }}
          </mat-option>
        }
      </mat-select>
    </mat-form-field>
    @if (isChanged()) {
      @if (counted.failure(); as failure) {
        <tf-error-state [failure]="failure" (retry)="counted.reload()" />
      } @else if (expiry(); as expiry) {
        @let day = expiry.keptFrom + 'T12:00' | localDate;
        @if (expiry.pupils > 0) {
          <tf-notice tone="warning">
            {{ 'privacy.retention.goes' | transloco: { day, count: expiry.pupils } }}
            <ul>
              @for (kind of kinds; track kind) {
                @if (expiry[kind]; as count) {
                  <li>{{ 'privacy.retention.' + kind | transloco: { count, number: count | localNumber } }}</li>
                }
              }
            </ul>
          </tf-notice>
        } @else if (!expiry.nicknames) {
          <tf-notice>{{ 'privacy.retention.nothingGoes' | transloco: { day } }}</tf-notice>
        }
        @if (expiry.nicknames; as count) {
          <tf-notice tone="warning">{{ 'privacy.retention.nicknames' | transloco: { day, count } }}</tf-notice>
        }
      }
    }
    <tf-failure-notice [failure]="saving.failure()" />
    <button matButton="filled" disabledInteractive [disabled]="!canSave()" (click)="save()">
      {{ (saving.pending() ? 'privacy.retention.saving' : 'common.save') | transloco }}
    </button>
  `,
  styles: ':host { display: grid; gap: 12px } ul { margin: 0; padding-left: 20px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RetentionCard {
  readonly retention = input.required<Retention>();

  private readonly api = inject(PrivacyApi);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);

  private readonly savedMonths = linkedSignal(() => this.retention().months);
  protected readonly kinds = ['answers', 'games', 'candyWins'] as const;
  protected readonly months = linkedSignal(() => this.savedMonths());
  protected readonly isChanged = computed(() => this.months() !== this.savedMonths());
  protected readonly choices = computed(() =>
    [...new Set([...USUAL_MONTHS, this.savedMonths() ?? []].flat())].sort((a, b) => a - b),
  );
  protected readonly counted = new Loaded(
    () => (this.isChanged() ? this.months() : null),
    (months) => (months === null ? of(null) : this.api.expiry(months).pipe(map((expiry) => ({ ...expiry, months })))),
  );
  /** Never the count of an earlier choice. */
  protected readonly expiry = computed(() =>
    this.counted.value()?.months === this.months() ? this.counted.value() : null,
  );
  protected readonly saving = new Submission();
  protected readonly canSave = computed(
    () => this.isChanged() && !this.saving.pending() && (this.months() === null || this.expiry() !== null),
  );

  protected save(): void {
    if (!this.canSave()) return;
    const count = this.expiry()?.pupils ?? 0;
    const question = {
      title: 'privacy.retention.confirm.title',
      message: 'privacy.retention.confirm.message',
      confirm: 'privacy.retention.confirm.confirm',
    };
    const agreed = count > 0 ? this.confirmer.ask({ ...question, values: { count }, destructive: true }) : of(true);
    agreed.pipe(filter(Boolean)).subscribe(() =>
      this.saving.send(this.api.setRetention({ months: this.months() }), ({ months }) => {
        this.savedMonths.set(months);
        this.notifier.show('privacy.retention.saved');
      }),
    );
  }
}
