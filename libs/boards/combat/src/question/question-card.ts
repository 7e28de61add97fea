import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Phase } from '@teneffus/games/combat';
import { Autofocus, Icon, wholeSeconds } from '@teneffus/ui';

/** The card that a question stands on, under its clock or else under how it went. */
@Component({
  selector: 'tf-question-card',
  imports: [Autofocus, Icon, TranslocoPipe],
  template: `
    @let now = phase();
    <div class="top">
      @if (now.kind === 'correction') {
        <p>
          @if (now.given === null) {
            {{ 'battle.timeUp' | transloco }}
          } @else if (!showsAnswer()) {
            {{ 'battle.missed' | transloco }}
          }
          @if (showsAnswer()) {
            {{ 'battle.rightAnswerIs' | transloco }}
          }
        </p>
      } @else if (isWon()) {
        <p><tf-icon name="check" /> {{ (now.kind === 'fallen' ? 'battle.beaten' : 'battle.right') | transloco }}</p>
      } @else if (clock(); as clock) {
        <div class="fuse" [class.short]="clock.seconds <= 5">
          <i [style.transform]="'scaleX(' + clock.share + ')'"></i>
        </div>
        <span role="timer" data-testid="question-clock">{{ clock.seconds }}</span>
      }
    </div>
    <div
      class="asked"
      tabindex="-1"
      aria-live="polite"
      aria-atomic="true"
      [tfAutofocus]="now.kind === 'question' && now.askedAtMs"
    >
      <ng-content />
    </div>
  `,
  styleUrl: './question-card.scss',
  host: { '[class.missed]': 'phase().kind === "correction"', '[class.won]': 'isWon()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionCard {
  readonly phase = input.required<Phase>();
  readonly nowMs = input.required<number>();
  /** Whether a miss is corrected on the card itself. */
  readonly showsAnswer = input(false);
  /** Whether it still shows a question that she got right. */
  readonly isRight = input(false);

  protected readonly isWon = computed(() => this.isRight() || this.phase().kind === 'fallen');
  protected readonly clock = computed(() => {
    const phase = this.phase();
    if (phase.kind !== 'question' || phase.endsAtMs === null) return null;
    const leftMs = Math.max(0, phase.endsAtMs - this.nowMs());
    return { seconds: wholeSeconds(leftMs), share: leftMs / (phase.endsAtMs - phase.askedAtMs) };
  });
}
