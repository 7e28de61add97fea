import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignmentDraft } from './assignment-draft';

@Component({
  selector: 'tf-goal-fields',
  imports: [MatCheckbox, MatInputModule, TranslocoPipe],
  template: `
    @let form = draft();
    @let goal = form.goal();
    <h3 id="assigned-goal">{{ 'assignments.form.goal' | transloco }}</h3>
    @if (goal.kind !== 'stars' && !form.isEdit) {
      <div class="tiles" role="radiogroup" aria-labelledby="assigned-goal">
        @for (kind of ['right', 'answers']; track kind) {
          <label [class.chosen]="kind === goal.kind">
            <strong>{{ 'assignments.form.kinds.' + kind | transloco }}</strong>
            <small class="tf-muted">{{ 'assignments.form.kindHints.' + kind | transloco }}</small>
            <input
              type="radio"
              name="goal"
              [checked]="kind === goal.kind"
              (change)="form.isTest.set(kind === 'answers')"
            />
          </label>
        }
      </div>
    }
    <div class="pair">
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'assignments.form.counts.' + goal.kind | transloco }}</mat-label>
        <input
          #count
          matInput
          inputmode="numeric"
          maxlength="3"
          [value]="form.typedCount() ?? goal.count"
          (input)="form.typedCount.set(count.value)"
        />
        @if (!form.hasSoundCount()) {
          <mat-hint>{{ 'assignments.gaps.count' | transloco: { max: form.maxCount() } }}</mat-hint>
        } @else if (form.isEdit) {
          <mat-hint>{{ 'assignments.form.marksFollow' | transloco }}</mat-hint>
        }
      </mat-form-field>
      @if (goal.kind !== 'stars') {
        <mat-checkbox [checked]="form.adapts()" (change)="form.adapts.set($event.checked)">
          {{ 'assignments.form.adapts' | transloco }}
        </mat-checkbox>
      }
    </div>
    @if (form.isTest() && form.adapts()) {
      <small class="tf-muted" role="status">{{ 'assignments.form.adaptedTest' | transloco }}</small>
    }
  `,
  styleUrl: './fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalFields {
  readonly draft = input.required<AssignmentDraft>();
}
