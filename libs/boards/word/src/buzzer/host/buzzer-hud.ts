import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { timeLeft } from '@teneffus/engine';
import type { BuzzerView } from '@teneffus/games/word/buzzer';
import { Icon, minutesAndSeconds } from '@teneffus/ui';
import { GAME_CLOCK_WARNING_MS } from '../../warnings';
import { Caller } from './caller';

/** The hosted game's meters, for the word and the clock that all teams share. */
@Component({
  selector: 'tf-buzzer-hud',
  imports: [Caller, Icon, TranslocoPipe],
  template: `
    @let game = view();
    <div class="meter tf-panel value">
      <span class="label">{{ 'wordBoard.value' | transloco }}</span>
      <strong data-testid="question-value">{{ game.question?.value }}</strong>
    </div>
    <tf-buzzer-caller class="centre" [view]="game" [names]="names()" [nowMs]="nowMs()" />
    <div class="meter tf-panel progress">
      <span class="label">{{ 'wordBoard.word' | transloco }}</span>
      <strong data-testid="word-number"
        >{{ game.question?.number }}<small>/{{ game.wordCount }}</small></strong
      >
    </div>
    <div class="meter tf-panel clock" [class.low]="gameClock().isLow" [class.stopped]="gameClock().isStopped">
      <span class="label">
        @if (gameClock().isStopped) {
          <tf-icon name="pause" />
        }
        {{ 'wordBoard.time' | transloco }}
      </span>
      <strong role="timer" data-testid="game-clock">{{ gameClock().text }}</strong>
    </div>
  `,
  styleUrls: ['../../hud/hud.scss', './buzzer-hud.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerHud {
  readonly view = input.required<BuzzerView>();
  readonly names = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();

  protected readonly gameClock = computed(() => {
    const { clock } = this.view();
    const leftMs = timeLeft(clock, this.nowMs());
    const isStopped = this.isPaused() || clock.sinceMs === null;
    return { text: minutesAndSeconds(leftMs), isStopped, isLow: leftMs <= GAME_CLOCK_WARNING_MS };
  });
}
