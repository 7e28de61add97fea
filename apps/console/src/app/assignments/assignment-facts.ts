import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignmentSummary } from '@teneffus/contracts';
import { LocalDatePipe } from '../shared/local-format';

/** One line: when it is due, the game, the goal, and for whom. */
@Component({
  selector: 'tf-assignment-facts',
  imports: [LocalDatePipe, TranslocoPipe],
  template: `
    @let shown = assignment();
    @let opensOn = shown.opensOn | localDate: 'shortDay';
    <span class="tf-tag" [class]="tones[stage()]">
      {{ 'assignments.stage.' + stage() | transloco: { count: shown.daysLeft, opensOn } }}
    </span>
    {{ shown.dueOn | localDate: 'day' }} · {{ 'assignments.games.' + shown.game | transloco }} ·
    {{ 'assignments.goals.' + shown.goal.kind | transloco: shown.goal }}
    @if (shown.pupilIds) {
      · {{ 'assignments.forSome' | transloco: { count: shown.pupilCount } }}
    }
  `,
  styles: ':host { display: block; font-size: 15px } .tf-tag { margin-right: 4px }',
  host: { class: 'tf-muted' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignmentFacts {
  readonly assignment = input.required<AssignmentSummary>();

  protected readonly tones = { waiting: '', open: 'tf-tone-info', today: 'tf-tone-warning', past: '' };
  protected readonly stage = computed(() => {
    const { isOpen, daysLeft } = this.assignment();
    if (!isOpen) return 'waiting';
    if (daysLeft === 0) return 'today';
    return daysLeft > 0 ? 'open' : 'past';
  });
}
