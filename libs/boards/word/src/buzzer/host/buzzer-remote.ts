import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BuzzerView, HostMove } from '@teneffus/games/word/buzzer';
import { FitText } from '@teneffus/ui';
import { useBuzzerTexts } from '../use-buzzer-texts';
import { BuzzerEnding } from './buzzer-ending';
import { BuzzerHud } from './buzzer-hud';
import { HostButtons } from './host-buttons';
import { TeamScores } from './team-scores';

/** The teacher's own device: the answer and the buttons. Sound is left to the board. */
@Component({
  selector: 'tf-buzzer-remote',
  imports: [BuzzerEnding, BuzzerHud, FitText, HostButtons, TeamScores, TranslocoPipe],
  template: `
    @let game = view();
    @if (game.ending; as ending) {
      <tf-buzzer-ending [ending]="ending" [names]="names()" [language]="game.language" [isQuiet]="true" />
    } @else if (game.question; as question) {
      <tf-buzzer-team-scores [view]="game" />
      <tf-buzzer-hud [view]="game" [names]="names()" [nowMs]="nowMs()" [isPaused]="isPaused()" />
      <section class="card" [attr.aria-label]="'buzzer.answer' | transloco" [lang]="game.language">
        <tf-fit-text class="clue" data-testid="clue" [text]="question.clue" />
        <tf-fit-text class="answer" data-testid="answer" [text]="game.answer ?? ''" />
        <tf-fit-text class="letters" aria-hidden="true" [text]="letters()" />
      </section>
      <tf-buzzer-host-buttons [view]="game" [isPaused]="isPaused()" (moved)="moved.emit($event)" />
    }
  `,
  styleUrl: './buzzer-remote.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerRemote {
  readonly view = input.required<BuzzerView>();
  /** The pupils', by seat. */
  readonly names = input.required<readonly string[]>();
  /** The run time, against which the view's clocks are read. */
  readonly nowMs = input.required<number>();
  readonly isPaused = input.required<boolean>();

  readonly moved = output<HostMove>();

  /** What the class can see of the word. */
  protected readonly letters = computed(() =>
    (this.view().question?.tiles ?? []).map(({ text }) => text ?? '•').join(''),
  );

  constructor() {
    useBuzzerTexts();
  }
}
