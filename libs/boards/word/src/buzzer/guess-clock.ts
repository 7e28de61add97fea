import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { timeLeft } from '@teneffus/engine';
import type { GuessView } from '@teneffus/games/word/buzzer';
import { Countdown, Icon, wholeSeconds } from '@teneffus/ui';
import { GUESS_CLOCK_WARNING_MS } from '../warnings';

/** The ring of lamps around a guess's seconds, or around a bell when no clock runs. It is 2 em wide. */
@Component({
  selector: 'tf-buzzer-guess-clock',
  imports: [Countdown, Icon],
  template: `
    @let time = reading();
    <tf-countdown [fractionLeft]="time?.fraction ?? 1" [class.low]="time?.isLow">
      @if (time) {
        <span role="timer" data-testid="guess-clock" [class.long]="time.seconds > 99">{{ time.seconds }}</span>
      } @else {
        <tf-icon name="bell" />
      }
    </tf-countdown>
  `,
  styles: `
    :host {
      display: block;
      flex: none;
      width: 2em;
      color: var(--tf-gold);
      font-weight: 900;
      line-height: 1;
    }
    .low {
      color: #ff8f99;
    }
    .long,
    tf-icon {
      display: block;
      font-size: 0.7em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessClock {
  readonly timer = input.required<GuessView['timer']>();
  readonly nowMs = input.required<number>();

  protected readonly reading = computed(() => {
    const timer = this.timer();
    if (!timer) return null;
    const leftMs = timeLeft(timer.clock, this.nowMs());
    return { seconds: wholeSeconds(leftMs), fraction: leftMs / timer.totalMs, isLow: leftMs <= GUESS_CLOCK_WARNING_MS };
  });
}
