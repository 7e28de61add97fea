import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ShowPlayerView } from '@teneffus/games/quiz/show';
import { LiveWords, MyPlace, TeamBadge } from '@teneffus/ui/live';

/** Her final place, or her team's. */
@Component({
  selector: 'tf-own-ending',
  imports: [MyPlace, TeamBadge, TranslocoPipe],
  template: `
    @let tally = view().tally;
    <h1 role="status">{{ 'show.pupil.over' | transloco }}</h1>
    @if (view().team; as team) {
      <tf-team-badge [team]="team.team" />
      <tf-my-place [rank]="team.rank" [score]="team.score" [of]="teamCount()" [isTeam]="true" />
      <p>{{ 'show.pupil.ownScore' | transloco: { score: words.number(tally.score) } }}</p>
    } @else if (tally.rank !== null) {
      <tf-my-place [rank]="tally.rank" [score]="tally.score" [of]="view().rankedCount" />
    }
    @if (tally.rightCount; as count) {
      <p>{{ 'show.pupil.rightCount' | transloco: { count } }}</p>
    }
  `,
  styles: `
    @use 'screens';
    @use '../../look';

    :host {
      display: grid;
      align-content: safe center;
      justify-items: center;
      gap: 0.6em;
      overflow: hidden auto;
      font-size: max(14px, 2.1rem);
      font-weight: 900;
      text-align: center;

      @include screens.upright {
        font-size: max(16px, 1.6rem);
      }
    }
    h1 {
      @include look.headline(2.2em, 1.8em);
    }
    tf-my-place {
      font-size: inherit;
    }
    p,
    tf-team-badge {
      padding: 0.3em 0.9em;
      border-radius: 1em;
      background: look.$glass;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnEnding {
  readonly view = input.required<ShowPlayerView>();
  readonly teamCount = input.required<number>();

  protected readonly words = inject(LiveWords);
}
