import { ChangeDetectionStrategy, Component, model } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { ARITHMETIC_GRADES, SKILLS, skillsOfGrade, type SkillId } from '@teneffus/questions/arithmetic';

/** Each skill once, under the grade that first learns it. */
const SKILL_GROUPS = ARITHMETIC_GRADES.map((grade) => ({
  grade,
  skills: skillsOfGrade(grade).filter((skill) => SKILLS[skill].grades[0] === grade),
})).filter(({ skills }) => skills.length > 0);

@Component({
  selector: 'tf-skill-select',
  imports: [MatSelectModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'assignments.form.skills' | transloco }}</mat-label>
      <mat-select multiple [(value)]="skills">
        @for (group of groups; track group.grade) {
          <mat-optgroup [label]="'common.grade' | transloco: { grade: group.grade }">
            @for (skill of group.skills; track skill) {
              <mat-option [value]="skill">{{ 'skill.' + skill | transloco }}</mat-option>
            }
          </mat-optgroup>
        }
      </mat-select>
    </mat-form-field>
  `,
  styles: ':host { display: grid; grid-template-columns: minmax(0, 1fr) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SkillSelect {
  readonly skills = model.required<SkillId[]>();
  protected readonly groups = SKILL_GROUPS;
}
