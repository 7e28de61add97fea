import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { TOP_STREAK, type QuizView } from '@teneffus/games/quiz';
import { Icon, PauseButton } from '@teneffus/ui';

/** A bead for each question, the streak's flames, and the score. */
@Component({
  selector: 'tf-solo-hud',
  imports: [Icon, PauseButton, TranslocoPipe],
  template: `
    @let streak = view().seats[0]?.streak ?? 0;
    <tf-pause-button (paused)="paused.emit()" />
    <div class="beads" aria-hidden="true">
      @for (bead of beads(); track $index) {
        <i [class]="bead">
          @if (bead === 'check' || bead === 'cross') {
            <tf-icon [name]="bead" />
          }
        </i>
      }
    </div>
    @if (!view().isSecondGo) {
      <div class="streak" role="img" [attr.aria-label]="'quizBoard.solo.streak' | transloco: { count: streak }">
        @for (flame of flames; track flame) {
          <svg viewBox="0 0 20 24" [class.lit]="flame < streak">
            <path d="M10 0c1 6 9 8 9 15a9 9 0 0 1-18 0c0-3 1.5-5 3.5-7 .5 2 1.5 3 2.5 3-.5-4 0-8 3-11z" />
            <path class="core" d="M10 12c1 3 4 4 4 7a4 4 0 0 1-8 0c0-3 3-4 4-7z" />
          </svg>
        }
      </div>
    }
    <p class="score">
      <tf-icon name="star" />
      @for (score of [view().seats[0]?.score]; track score) {
        <b data-testid="score">{{ score }}</b>
      }
      <span class="tf-unseen">{{ 'quizBoard.points' | transloco }}</span>
    </p>
  `,
  styleUrl: './solo-hud.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloHud {
  readonly view = input.required<QuizView>();
  readonly paused = output();

  protected readonly flames = Array.from({ length: TOP_STREAK }, (_, flame) => flame);
  protected readonly beads = computed(() => {
    const { total, asked, seats } = this.view();
    return Array.from({ length: total }, (_, place) => {
      const isRight = seats[0]?.trail[place];
      if (isRight !== undefined) return isRight ? 'check' : 'cross';
      return place < asked ? 'open' : 'waiting';
    });
  });
}
