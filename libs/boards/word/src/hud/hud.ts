import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { timeLeft } from '@teneffus/engine';
import type { WordView } from '@teneffus/games/word';
import { Countdown, Icon, minutesAndSeconds, wholeSeconds } from '@teneffus/ui';
import { TeamEmblem } from '@teneffus/ui/teams';
import { GAME_CLOCK_WARNING_MS, GUESS_CLOCK_WARNING_MS } from '../warnings';
import { Announcer } from './announcer';

/** The playing team's score and clock. Between them: the guess clock, or else how the last word went. */
@Component({
  selector: 'tf-word-hud',
  imports: [Announcer, Countdown, Icon, TeamEmblem, TranslocoPipe],
  templateUrl: './hud.html',
  styleUrl: './hud.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hud {
  readonly view = input.required<WordView>();
  readonly teamNames = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();

  protected readonly team = computed(() => this.view().teams[this.view().seat]);

  protected readonly progress = computed(() => {
    const outcomes = this.team()?.outcomes ?? [];
    const ended = outcomes.filter((outcome) => outcome !== null).length;
    return { number: this.view().phase === 'reveal' ? ended : ended + 1, total: outcomes.length };
  });

  protected readonly gameClock = computed(() => {
    const clock = this.team()?.clock;
    const leftMs = clock ? timeLeft(clock, this.nowMs()) : 0;
    const isStopped = this.isPaused() || clock?.sinceMs === null;
    return { text: minutesAndSeconds(leftMs), isStopped, isLow: leftMs <= GAME_CLOCK_WARNING_MS };
  });

  protected readonly guessClock = computed(() => {
    const { guess } = this.view();
    if (!guess) return null;
    const leftMs = timeLeft(guess.clock, this.nowMs());
    return { seconds: wholeSeconds(leftMs), fraction: leftMs / guess.totalMs, isLow: leftMs <= GUESS_CLOCK_WARNING_MS };
  });
}
