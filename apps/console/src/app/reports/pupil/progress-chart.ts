import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PupilReport } from '@teneffus/contracts';
import type { ChartConfiguration } from 'chart.js';
import { ChartView } from '../../shared/chart';
import { ReportWords } from '../words/report-words';

const COLOURS = { right: '#1a9e6c', wrong: '#d3d6e8', known: '#252e96' };

/** Her answers as bars, the wrong on top of the right, under a line of how many different questions she has got right. */
@Component({
  selector: 'tf-progress-chart',
  imports: [ChartView, TranslocoPipe],
  template: `
    <tf-chart
      [config]="config()"
      [label]="'reports.progress.' + progress().unit | transloco"
      [style.height.rem]="height() / 16"
    />
    <p>
      @for (series of legend; track series) {
        <span
          ><i [class]="series" [style.background]="colours[series]"></i
          >{{ 'reports.progress.' + series | transloco }}</span
        >
      }
    </p>
  `,
  styles: `
    p {
      display: flex;
      flex-wrap: wrap;
      gap: 0 16px;
      font-size: 13px;
      -webkit-print-color-adjust: exact;
    }
    i {
      display: inline-block;
      width: 14px;
      height: 14px;
      margin-right: 6px;
      vertical-align: middle;
    }
    .known {
      height: 3px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProgressChart {
  readonly progress = input.required<PupilReport['progress']>();
  readonly height = input(240);

  private readonly words = inject(ReportWords);
  protected readonly colours = COLOURS;
  protected readonly legend = ['right', 'wrong', 'known'] as const;

  protected readonly config = computed((): ChartConfiguration => {
    const { steps } = this.progress();
    const series = (name: keyof typeof COLOURS, data: number[]) => ({
      data,
      label: this.words.text(`progress.${name}`),
      backgroundColor: COLOURS[name],
      borderColor: COLOURS[name],
    });
    const axis = (name: string) => ({
      beginAtZero: true,
      ticks: { precision: 0, maxTicksLimit: 6 },
      title: { display: true, text: this.words.text(`progress.${name}`) },
    });
    const datasets = [
      {
        ...series(
          'known',
          steps.map(({ known }) => known),
        ),
        type: 'line' as const,
        yAxisID: 'known',
        pointRadius: 2,
      },
      {
        ...series(
          'right',
          steps.map(({ right }) => right),
        ),
        maxBarThickness: 48,
      },
      {
        ...series(
          'wrong',
          steps.map(({ answered, right }) => answered - right),
        ),
        maxBarThickness: 48,
      },
    ];
    const scales = {
      x: { stacked: true, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 16 } },
      y: { ...axis('answers'), stacked: true },
      known: { ...axis('questions'), position: 'right' as const, grid: { display: false } },
    };
    return {
      type: 'bar',
      data: { labels: steps.map(({ day }) => this.words.day(day, 'shortDay')), datasets },
      options: { scales },
    };
  });
}
