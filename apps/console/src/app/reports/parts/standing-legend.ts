import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { STANDINGS } from '@teneffus/contracts';
import { colours, LOOKS } from './standings';

@Component({
  selector: 'tf-standing-legend',
  imports: [TranslocoPipe],
  template: `
    @for (standing of standings; track standing) {
      <span
        ><b [style]="colours(standing)">{{ looks[standing].sign }}</b
        >{{ 'reports.standing.' + standing | transloco }}</span
      >
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 12px;
      font-size: 13px;
    }
    b {
      display: inline-block;
      width: 20px;
      margin-right: 4px;
      border-radius: 6px;
      text-align: center;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingLegend {
  protected readonly standings = STANDINGS;
  protected readonly looks = LOOKS;
  protected readonly colours = colours;
}
