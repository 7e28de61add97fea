import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatChipsModule } from '@angular/material/chips';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { addDays } from '@teneffus/contracts';
import { LocalDatePipe } from '../../shared/local-format';
import { isDay, type AssignmentDraft } from './assignment-draft';

const WEEKDAYS = { monday: 1, friday: 5 };

/** Today, tomorrow, and the Friday, the Monday and this same weekday to come. No day is offered twice. */
function quickPicks(today: string): { name: string; day: string }[] {
  const weekday = new Date(today).getUTCDay();
  const ahead = Object.entries(WEEKDAYS)
    .map(([name, wanted]) => ({ name, days: (wanted - weekday + 7) % 7 }))
    .filter(({ days }) => days > 1);
  return [{ name: 'today', days: 0 }, { name: 'tomorrow', days: 1 }, ...ahead, { name: 'week', days: 7 }]
    .sort((a, b) => a.days - b.days)
    .map(({ name, days }) => ({ name, day: addDays(today, days) }));
}

@Component({
  selector: 'tf-day-fields',
  imports: [LocalDatePipe, MatChipsModule, MatInputModule, TranslocoPipe],
  template: `
    @let form = draft();
    <h3 id="assigned-until">{{ 'assignments.form.when' | transloco }}</h3>
    <mat-chip-listbox aria-labelledby="assigned-until" [value]="form.dueOn()" (change)="choose($event.value ?? '')">
      @for (pick of picks(); track pick.name) {
        <mat-chip-option [value]="pick.day">{{ 'assignments.form.picks.' + pick.name | transloco }}</mat-chip-option>
      }
    </mat-chip-listbox>
    <div class="pair">
      @for (name of fields; track name) {
        @let day = form[name]();
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'assignments.form.' + name | transloco }}</mat-label>
          <input
            #field
            matInput
            type="date"
            [min]="form.context.today"
            [value]="day"
            (change)="form[name].set(field.value)"
          />
          <mat-hint>{{ isDay(day) ? (day | localDate: 'day') : '' }}</mat-hint>
        </mat-form-field>
      }
    </div>
  `,
  styleUrl: './fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayFields {
  readonly draft = input.required<AssignmentDraft>();

  protected readonly fields = ['opensOn', 'dueOn'] as const;
  protected readonly isDay = isDay;
  protected readonly picks = computed(() => quickPicks(this.draft().context.today));

  protected choose(day: string): void {
    const { opensOn, dueOn, context } = this.draft();
    dueOn.set(day);
    if (day && day < opensOn()) opensOn.set(context.today);
  }
}
