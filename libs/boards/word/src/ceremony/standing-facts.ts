import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordStanding } from '@teneffus/games/word';
import { minutesAndSeconds } from '@teneffus/ui';

/** Words solved, and the two figures that break a tie. The parent lays them out. */
@Component({
  selector: 'tf-word-standing-facts',
  imports: [TranslocoPipe],
  template: `
    @let team = standing();
    @if (team.wordsPlayed === 0) {
      <span>{{ 'wordBoard.ceremony.didNotPlay' | transloco }}</span>
    } @else {
      <span>{{ 'wordBoard.ceremony.known' | transloco: { right: team.wordsRight, played: team.wordsPlayed } }}</span>
      <span>{{ 'wordBoard.ceremony.opened' | transloco: { count: team.lettersOpened } }}</span>
      <span>{{ 'wordBoard.ceremony.timeLeft' | transloco: { time: timeLeft() } }}</span>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingFacts {
  readonly standing = input.required<WordStanding>();

  protected readonly timeLeft = computed(() => minutesAndSeconds(this.standing().timeLeftMs));
}
