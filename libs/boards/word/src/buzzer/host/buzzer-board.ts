import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { WordEvent } from '@teneffus/games/word';
import type { BuzzerView, HostMove } from '@teneffus/games/word/buzzer';
import { FitText } from '@teneffus/ui';
import { playStudioSounds, type RunningClock } from '../../sound/word-sounds';
import { StageLights } from '../../stage-lights';
import { TileRack } from '../../tiles/tile-rack';
import { useBuzzerTexts } from '../use-buzzer-texts';
import { shownOutcome } from '../verdict';
import { BuzzerEnding } from './buzzer-ending';
import { BuzzerHud } from './buzzer-hud';
import { HostButtons } from './host-buttons';
import { TeamScores } from './team-scores';

function runningClock({ guess, phase, clock }: BuzzerView): RunningClock | null {
  if (guess?.timer) return { clock: guess.timer.clock, isGuess: true };
  return phase === 'question' ? { clock, isGuess: false } : null;
}

/** The hosted game's studio, with every team on one word. It can be run with no other device. */
@Component({
  selector: 'tf-buzzer-board',
  imports: [BuzzerEnding, BuzzerHud, FitText, HostButtons, StageLights, TeamScores, TileRack],
  template: `
    @let game = view();
    @if (game.ending; as ending) {
      <tf-buzzer-ending [ending]="ending" [names]="names()" [language]="game.language" />
    } @else if (game.question; as question) {
      <tf-word-stage-lights [events]="events()" [isGuessing]="game.phase === 'guess'" />
      <tf-buzzer-team-scores [view]="game" />
      <tf-buzzer-hud [view]="game" [names]="names()" [nowMs]="nowMs()" [isPaused]="isPaused()" />

      <!-- Tracked by number, so that each word's tiles make their own entrance. -->
      @for (current of [question]; track current.number) {
        <tf-word-tile-rack [tiles]="current.tiles" [outcome]="outcome()" [lang]="game.language" />
      }

      <section class="clue open tf-marquee" [class.tense]="game.guess" aria-live="polite">
        <tf-fit-text [text]="question.clue" [lang]="game.language" data-testid="clue" />
      </section>

      <tf-buzzer-host-buttons [view]="game" [isPaused]="isPaused()" (moved)="moved.emit($event)" />
    }
  `,
  styleUrls: ['../../word-board.scss', './buzzer-board.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerBoard {
  readonly view = input.required<BuzzerView>();
  readonly events = input<readonly WordEvent[]>();
  /** The pupils', by seat. */
  readonly names = input.required<readonly string[]>();
  /** The run time, against which the view's clocks are read. */
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();

  readonly moved = output<HostMove>();

  protected readonly outcome = computed(() => shownOutcome(this.view()));

  constructor() {
    useBuzzerTexts();
    playStudioSounds(this, () => runningClock(this.view()));
  }
}
