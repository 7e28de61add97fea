import { ChangeDetectionStrategy, Component, computed, effect, inject, input, output, untracked } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { DEFAULT_RUNS, faultsIn, rulesKey, type Level } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { ChartView } from '../../shared/chart';
import { LocalNumberPipe, LocalPercentPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { botsJob, LOWEST_FAIR_RATE } from './bots-job';
import { scoreChart } from './score-chart';

/** A stroke of the brush is many changes. */
const SETTLE_MS = 250;

/** Plays the level again whenever its rules change. */
@Component({
  selector: 'tf-bots-card',
  imports: [ChartView, LocalNumberPipe, LocalPercentPipe, MatButton, MatProgressBar, Notice, TranslocoPipe],
  template: `
    <h2>{{ 'levels.bots.title' | transloco }}</h2>
    <p class="tf-muted">{{ 'levels.bots.lead' | transloco: { runs } }}</p>
    @if (job.result()?.[0]; as reports) {
      <dl>
        @for (report of reports; track $index) {
          <div [attr.data-testid]="'bot-' + bots[$index]">
            <dt>{{ 'levels.bots.' + bots[$index] | transloco }}</dt>
            <dd>
              <strong>{{ report.winRate | localPercent }}</strong>
              {{ 'levels.bots.median' | transloco: { score: report.medianScore | localNumber } }}
            </dd>
          </div>
        }
      </dl>
      @if (isTooHard()) {
        <tf-notice tone="warning">{{ 'levels.bots.tooHard' | transloco }}</tf-notice>
      }
      @if (greedy()?.proposedStars; as stars) {
        <p class="stars">
          <span>
            {{ 'levels.bots.proposed' | transloco }}
            <strong>{{ stars[0] | localNumber }} · {{ stars[1] | localNumber }} · {{ stars[2] | localNumber }}</strong>
          </span>
          <button
            matButton="tonal"
            type="button"
            [disabled]="stars.join() === level().stars.join()"
            (click)="starsChosen.emit(stars)"
          >
            {{ 'levels.bots.use' | transloco }}
          </button>
        </p>
      }
      @if (chart(); as config) {
        <h3>{{ 'levels.bots.spread' | transloco }}</h3>
        <tf-chart [config]="config" [label]="'levels.bots.spread' | transloco" />
      }
    } @else if (job.hasFailed()) {
      <tf-notice tone="error">{{ 'enemies.lab.failed' | transloco }}</tf-notice>
    } @else if (playable()) {
      <mat-progress-bar [value]="(job.progress() ?? 0) * 100" [attr.aria-label]="'enemies.lab.running' | transloco" />
    } @else {
      <tf-notice>{{ 'levels.bots.waiting' | transloco }}</tf-notice>
    }
  `,
  styles: `
    :host(.tf-card) {
      display: grid;
      align-content: start;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
      min-height: 560px;
    }
    dl {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 12px;
      margin: 0;
    }
    dl div {
      padding: 10px 14px;
      border-radius: 12px;
      background: var(--mat-sys-surface-container);
    }
    dd {
      margin: 0;
      font-size: 14px;
    }
    dd strong {
      display: block;
      color: var(--mat-sys-primary);
      font-size: 28px;
      line-height: 1.2;
    }
    .stars {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
    }
    tf-chart {
      height: 210px;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BotsCard {
  readonly level = input.required<Level>();
  readonly starsChosen = output<Level['stars']>();

  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly runs = DEFAULT_RUNS;
  protected readonly bots = ['greedy', 'random'] as const;
  protected readonly job = botsJob();
  /** Stars change no move, so the bots can propose them while the admin's own are wrong. */
  protected readonly playable = computed(
    () => (faultsIn(this.level()).every(({ field }) => field.startsWith('stars')) ? this.level() : null),
    { equal: (a, b) => (a && rulesKey(a)) === (b && rulesKey(b)) },
  );
  protected readonly greedy = computed(() => this.job.result()?.[0]?.[0]);
  protected readonly isTooHard = computed(() => (this.greedy()?.winRate ?? 1) < LOWEST_FAIR_RATE);
  protected readonly chart = computed(() => {
    const report = this.greedy();
    return (
      report && scoreChart(report, (key) => this.transloco.translate(`levels.bots.chart.${key}`, {}, this.language()))
    );
  });

  constructor() {
    effect((onCleanup) => {
      const level = this.playable();
      untracked(() => this.job.clear());
      if (!level) return;
      const timer = setTimeout(() => this.job.start({ levels: [level], bots: [...this.bots] }), SETTLE_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }
}
