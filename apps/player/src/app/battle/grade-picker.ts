import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { ARITHMETIC_GRADES } from '@teneffus/questions/arithmetic';
import type { SkillChoice } from './skill-choice';

@Component({
  selector: 'tf-grade-picker',
  imports: [TranslocoPipe],
  template: `
    <h2>{{ heading() | transloco }}</h2>
    <div>
      @for (grade of grades; track grade) {
        <button
          type="button"
          class="tf-choice"
          [attr.aria-label]="'battleMenu.gradeName' | transloco: { grade }"
          [attr.aria-pressed]="choice().grade() === grade"
          (click)="choice().chooseGrade(grade)"
        >
          {{ grade }}
        </button>
      }
    </div>
  `,
  styles: `
    @use './picker';

    @include picker.grid(8, 4);

    button {
      padding: 0;
      font-size: max(18px, 2.2rem);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GradePicker {
  readonly choice = input.required<SkillChoice>();
  /** The key of a text. */
  readonly heading = input('battleMenu.grade');

  protected readonly grades = ARITHMETIC_GRADES;
}
