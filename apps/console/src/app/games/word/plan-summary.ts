import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { estimateMinutes, POINTS_PER_LETTER, type WordPlan } from '@teneffus/games/word';
import { Notice } from '../../shared/notice';
import { Figures } from '../prepare/figures';

/** What the choices add up to, and where the set falls short of them. */
@Component({
  selector: 'tf-plan-summary',
  imports: [Figures, Notice, TranslocoPipe],
  template: `
    @let count = plan().wordsPerTeam;
    @if (count === 0) {
      <tf-notice tone="error">{{ 'errors.not-enough-words' | transloco }}</tf-notice>
    } @else {
      <tf-figures [figures]="figures()" />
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
    p {
      font-size: 14px;
      line-height: 1.25;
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
  protected readonly figures = computed(() => {
    const { wordsPerTeam, hands } = this.plan();
    return [
      { label: 'games.plan.words', value: wordsPerTeam },
      { label: 'games.plan.minutes', value: estimateMinutes(wordsPerTeam, hands.length), isEstimate: true },
      {
        label: 'games.plan.points',
        value: this.lengths().reduce((sum, length) => sum + length * POINTS_PER_LETTER, 0),
      },
    ];
  });
}
