import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { ASSIGNED_GAMES } from '@teneffus/contracts';
import { ARITHMETIC_GRADES, SKILLS, skillsOfGrade } from '@teneffus/questions/arithmetic';
import { SetPicker } from '../../games/prepare/set-picker';
import { GAME_ICONS } from '../game-icons';
import type { AssignmentDraft } from './assignment-draft';

/** Each skill once, under the grade that first learns it. */
const SKILL_GROUPS = ARITHMETIC_GRADES.map((grade) => ({
  grade,
  skills: skillsOfGrade(grade).filter((skill) => SKILLS[skill].grades[0] === grade),
})).filter(({ skills }) => skills.length > 0);

/** The game, and where its questions come from. */
@Component({
  selector: 'tf-work-fields',
  imports: [MatButton, MatIcon, MatRadioModule, MatSelectModule, SetPicker, TranslocoPipe],
  template: `
    @let form = draft();
    <h3 id="assigned-game">{{ 'assignments.form.game' | transloco }}</h3>
    <div class="tiles" role="radiogroup" aria-labelledby="assigned-game">
      @for (game of games; track game) {
        <label [class.chosen]="game === form.game()">
          <mat-icon>{{ icons[game] }}</mat-icon>
          <strong>{{ 'assignments.games.' + game | transloco }}</strong>
          <input type="radio" name="game" [checked]="game === form.game()" (change)="form.chooseGame(game)" />
        </label>
      }
    </div>
    @if (form.game() === 'battle') {
      <mat-radio-group
        [attr.aria-label]="'assignments.form.source' | transloco"
        [value]="form.prefersSkills()"
        (change)="form.prefersSkills.set($event.value)"
      >
        <mat-radio-button [value]="true">{{ 'assignments.form.fromSkills' | transloco }}</mat-radio-button>
        <mat-radio-button [value]="false">{{ 'assignments.form.fromSet' | transloco }}</mat-radio-button>
      </mat-radio-group>
    }
    <div class="pair">
      @switch (form.source()) {
        @case ('set') {
          <tf-set-picker [set]="form.set()" (setChange)="form.chooseSet($event)" />
        }
        @case ('skills') {
          <mat-form-field subscriptSizing="dynamic">
            <mat-label>{{ 'assignments.form.skills' | transloco }}</mat-label>
            <mat-select multiple [value]="form.skills()" (valueChange)="form.skills.set($event)">
              @for (group of skillGroups; track group.grade) {
                <mat-optgroup [label]="'common.grade' | transloco: { grade: group.grade }">
                  @for (skill of group.skills; track skill) {
                    <mat-option [value]="skill">{{ 'skill.' + skill | transloco }}</mat-option>
                  }
                </mat-optgroup>
              }
            </mat-select>
          </mat-form-field>
        }
        @default {
          <p class="tf-muted">{{ 'assignments.form.noQuestions' | transloco }}</p>
        }
      }
    </div>
    @let count = form.askable();
    @if (count === 0) {
      <small class="tf-tone-warning" role="status">{{ 'assignments.gaps.questions' | transloco }}</small>
    } @else if (count) {
      <small class="tf-muted">
        @if (form.questionIds()) {
          {{ 'assignments.form.chosen' | transloco: { count } }}
          <button matButton (click)="form.questionIds.set(null)">{{ 'assignments.form.wholeSet' | transloco }}</button>
        } @else {
          {{ 'assignments.form.askable' | transloco: { count } }}
        }
      </small>
    }
  `,
  styleUrl: './fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkFields {
  readonly draft = input.required<AssignmentDraft>();

  protected readonly games = ASSIGNED_GAMES;
  protected readonly icons = GAME_ICONS;
  protected readonly skillGroups = SKILL_GROUPS;
}
