import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { SKILL_IDS, skillsOfGrade } from '@teneffus/questions/arithmetic';
import type { SkillChoice } from './skill-choice';

@Component({
  selector: 'tf-skill-picker',
  imports: [TranslocoPipe],
  template: `
    <h2>{{ 'battleMenu.skills' | transloco }}</h2>
    <div>
      @for (skill of offered(); track skill) {
        <button
          type="button"
          class="tf-choice"
          [attr.aria-pressed]="choice().skills().includes(skill)"
          (click)="choice().toggle(skill)"
        >
          {{ 'skill.' + skill | transloco }}
        </button>
      }
      @if (!showsAll()) {
        <button type="button" class="tf-choice" (click)="showsAll.set(true)">
          {{ 'battleMenu.allSkills' | transloco }}
        </button>
      }
    </div>
  `,
  styles: `
    @use './picker';

    @include picker.grid(3, 2);
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SkillPicker {
  readonly choice = input.required<SkillChoice>();

  /** From the start if she had picked her own. The buttons do not move while she picks. */
  protected readonly showsAll = linkedSignal(() => untracked(this.choice().rankedGrade) === null);
  protected readonly offered = computed(() => (this.showsAll() ? SKILL_IDS : skillsOfGrade(this.choice().grade())));
}
