import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TeamEmblem } from '../teams/team-emblem';
import { Avatar } from './avatar';
import type { Place } from './place';

@Component({
  selector: 'tf-place-mark',
  imports: [Avatar, TeamEmblem],
  template: `
    @let team = place().team ?? null;
    @if (team === null) {
      <tf-avatar [seat]="place().key" />
    } @else {
      <tf-team-emblem [seat]="team" />
    }
  `,
  styles: ':host { display: inline-flex; flex: none; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaceMark {
  readonly place = input.required<Place>();
}
