import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { teamColour, TeamEmblem } from '../teams/team-emblem';
import { LiveWords } from './live-words';

/** A team's emblem and name, in its colour. Its size follows the font's. */
@Component({
  selector: 'tf-team-badge',
  imports: [TeamEmblem],
  template: '<tf-team-emblem [seat]="team()" />{{ words.teamName(team()) }}',
  styles: ':host { display: inline-flex; align-items: center; gap: 0.35em; font-weight: 900; }',
  host: { '[style.color]': 'colour()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamBadge {
  readonly team = input.required<number>();

  protected readonly words = inject(LiveWords);
  protected readonly colour = computed(() => teamColour(this.team()));
}
