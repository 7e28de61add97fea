import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { estimateMinutes, POINTS_PER_LETTER, type WordPlan } from '@teneffus/games/word';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';

/** What the choices add up to, and where the set falls short of them. */
@Component({
  selector: 'tf-plan-summary',
  imports: [LocalNumberPipe, Notice, TranslocoPipe],
  template: `
    @let count = plan().wordsPerTeam;
    @if (count === 0) {
      <tf-notice tone="error">{{ 'errors.not-enough-words' | transloco }}</tf-notice>
    } @else {
      <dl>
        <div>
          <dt>{{ 'games.plan.words' | transloco }}</dt>
          <dd>{{ count }}</dd>
        </div>
        <div>
          <dt>{{ 'games.plan.minutes' | transloco }}</dt>
          <dd>~{{ minutes() }}</dd>
        </div>
        <div>
          <dt>{{ 'games.plan.points' | transloco }}</dt>
          <dd>{{ points() | localNumber }}</dd>
        </div>
      </dl>
      <p class="tf-muted">{{ 'games.plan.lengths' | transloco }}</p>
      <div class="lengths">
        @for (length of lengths(); track $index) {
          <span>{{ length }}</span>
        }
      </div>
      @if (count < wanted()) {
        <tf-notice tone="warning">{{ 'games.plan.fewer' | transloco: { count, wanted: wanted() } }}</tf-notice>
      }
      @if (plan().nearestLengths) {
        <tf-notice>{{ 'games.plan.nearest' | transloco }}</tf-notice>
      }
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 10px;
    }
    dl {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 8px;
      margin: 0;
      text-align: center;
    }
    dl div {
      display: flex;
      flex-direction: column-reverse;
      justify-content: flex-end;
      padding: 10px 6px;
      border-radius: 14px;
      background: var(--mat-sys-surface-container);
    }
    dt,
    p {
      font-size: 14px;
      line-height: 1.25;
    }
    dd {
      margin: 0;
      color: var(--mat-sys-primary);
      font-size: 24px;
      font-weight: 900;
    }
    .lengths {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    span {
      width: 32px;
      border-radius: 8px;
      background: var(--tf-gold);
      color: var(--tf-night);
      font-weight: 800;
      line-height: 32px;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlanSummary {
  readonly plan = input.required<WordPlan>();
  readonly wanted = input.required<number>();

  protected readonly lengths = computed(() => this.plan().hands[0] ?? []);
  protected readonly minutes = computed(() => estimateMinutes(this.plan().wordsPerTeam, this.plan().hands.length));
  protected readonly points = computed(() =>
    this.lengths().reduce((sum, length) => sum + length * POINTS_PER_LETTER, 0),
  );
}
