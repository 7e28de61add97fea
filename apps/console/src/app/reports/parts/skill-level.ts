import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { SkillResult } from '@teneffus/contracts';
import { colours, LOOKS } from './standings';

/** One pupil on one skill: her level out of 100, and her right answers beside it. */
@Component({
  selector: 'tf-skill-level',
  imports: [TranslocoPipe],
  template: `
    @let shown = result();
    <b>
      <span role="img" [attr.aria-label]="'reports.standing.' + shown.standing | transloco">{{
        looks[shown.standing].sign
      }}</span>
      @if (shown.mastery !== null) {
        {{ (100 * shown.mastery).toFixed() }}
      }
    </b>
    <small>{{ shown.right }}/{{ shown.answered }}</small>
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      align-items: baseline;
      justify-content: space-between;
      gap: 8px;
      min-width: 96px;
      padding: 8px 10px;
      border-radius: 10px;
      white-space: nowrap;
    }
    small {
      font-size: 13px;
    }
  `,
  host: { '[style]': 'colours(result().standing)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SkillLevel {
  readonly result = input.required<SkillResult>();

  protected readonly looks = LOOKS;
  protected readonly colours = colours;
}
