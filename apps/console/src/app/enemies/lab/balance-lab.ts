import { ChangeDetectionStrategy, Component, computed, effect, inject, signal, untracked } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatIcon } from '@angular/material/icon';
import { MatProgressBar } from '@angular/material/progress-bar';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { DEFAULT_RUNS, faceOf, gapsIn, nameOf, type LayerFigures } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { ChartView } from '../../shared/chart';
import { LocalNumberPipe, LocalPercentPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { WorkerJob } from '../../shared/worker-job';
import { EnemyWorkspace } from '../enemy-workspace';
import { chartOf, COLOURS } from './lab-charts';
import { ACCURACIES, type LabRequest, type LabResult } from './lab-job';

@Component({
  selector: 'tf-balance-lab',
  imports: [
    ChartView,
    LocalNumberPipe,
    LocalPercentPipe,
    MatButton,
    MatButtonToggleModule,
    MatIcon,
    MatProgressBar,
    Notice,
    TranslocoPipe,
  ],
  templateUrl: './balance-lab.html',
  styleUrl: './balance-lab.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BalanceLab {
  private readonly workspace = inject(EnemyWorkspace);
  private readonly transloco = inject(TranslocoService);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly runs = DEFAULT_RUNS;
  protected readonly accuracies = ACCURACIES;
  protected readonly colours = COLOURS;
  protected readonly faceOf = faceOf;
  protected readonly nameOf = nameOf;
  protected readonly bot = signal<number>(ACCURACIES.indexOf(0.9));
  protected readonly job = new WorkerJob<LabRequest, LabResult>(
    () => new Worker(new URL('./lab.worker', import.meta.url), { type: 'module' }),
  );

  protected readonly isDraftUnplayable = computed(() => gapsIn(this.workspace.table().enemies).length > 0);
  protected readonly chosen = computed(() =>
    (this.job.result() ?? []).flatMap(({ side, reports }) =>
      reports.filter((_, bot) => bot === this.bot()).map((report) => ({ side, ...report })),
    ),
  );
  /** How many layers at least half of the chosen bot's runs clear. */
  protected readonly verdict = computed(() => {
    const reaches = this.chosen().map(
      ({ side, layers }) => [side, layers.filter(({ clearRate }) => clearRate >= 0.5).length] as const,
    );
    return { percent: Math.round(100 * (ACCURACIES[this.bot()] ?? 0)), ...Object.fromEntries(reaches) };
  });
  protected readonly clearRates = this.chart(({ clearRate }) => Math.round(clearRate * 1000) / 10, 100);
  protected readonly questions = this.chart(({ clearRate, meanQuestions }) => (clearRate > 0 ? meanQuestions : null));

  constructor() {
    // Figures for a table that has since changed would mislead.
    effect(() => {
      this.workspace.loaded.value();
      untracked(() => this.job.clear());
    });
  }

  protected start(): void {
    const draft = this.isDraftUnplayable() ? null : this.workspace.draft();
    const tables: LabRequest['tables'] = [{ side: 'published', table: this.workspace.published() }];
    if (draft) tables.push({ side: 'draft', table: draft });
    this.job.start({ tables, runs: DEFAULT_RUNS });
  }

  private chart(valueOf: (layer: LayerFigures) => number | null, max?: number) {
    return computed(() => {
      const text = (key: string, values = {}) => this.transloco.translate(key, values, this.language());
      return chartOf(this.job.result() ?? [], this.bot(), {
        valueOf,
        max,
        layerLabel: text('enemies.lab.layer'),
        lineLabel: (side, accuracy) =>
          `${text(`enemies.lab.${side}`)}, ${text('enemies.lab.bot', { percent: Math.round(accuracy * 100) })}`,
      });
    });
  }
}
