import { ChangeDetectionStrategy, Component, effect, input, viewChild, type ElementRef } from '@angular/core';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js';
import { scaledPx } from './scaled-px';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: '#4a4e69' });
Object.assign(Chart.defaults.font, { family: "'Nunito Variable', sans-serif", size: scaledPx(13) });

/** A picture only. The page also gives its figures as text. */
@Component({
  selector: 'tf-chart',
  template: '<canvas #canvas role="img" [attr.aria-label]="label()"></canvas>',
  styles: ':host { position: relative; display: block; height: 280px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChartView {
  readonly config = input.required<ChartConfiguration>();
  readonly label = input.required<string>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');

  constructor() {
    effect((onCleanup) => {
      const chart = new Chart(this.canvas().nativeElement, this.config());
      onCleanup(() => chart.destroy());
    });
  }
}
