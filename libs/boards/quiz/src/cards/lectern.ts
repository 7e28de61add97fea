import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RollIntent, Seat } from '@teneffus/engine';
import { Icon } from '@teneffus/ui';
import { ChoiceBadge, choiceColour } from '@teneffus/ui/questions';
import { TeamEmblem } from '@teneffus/ui/teams';

export interface CalledPupil {
  seat: Seat;
  name: string;
}

/** A team's score, and its cards for the teacher to tap. `--card-columns` lays them out. */
@Component({
  selector: 'tf-lectern',
  imports: [ChoiceBadge, Icon, TeamEmblem, TranslocoPipe],
  template: `
    <header>
      @if (isRight() === null) {
        <tf-team-emblem [seat]="seat()" />
      } @else {
        <i role="img" [attr.aria-label]="(isRight() ? 'quizBoard.cards.right' : 'quizBoard.cards.wrong') | transloco">
          <tf-icon [name]="isRight() ? 'check' : 'cross'" />
        </i>
      }
      <span>{{ name() }}</span>
      @for (shown of [score()]; track shown) {
        <b data-testid="score">{{ shown }}</b>
      }
    </header>
    @if (callsPupils()) {
      <button
        type="button"
        class="pupil"
        data-testid="called"
        [disabled]="!pupil()"
        [attr.aria-expanded]="isExcusing()"
        (click)="isExcusing.set(!isExcusing())"
      >
        @if (pupil(); as pupil) {
          <small>{{ (isRight() === null ? 'quizBoard.cards.yourTurn' : 'quizBoard.cards.upNext') | transloco }}</small>
          @for (name of [pupil.name]; track name) {
            <strong>{{ name }}</strong>
          }
        }
      </button>
    }
    @if (isExcusing() && pupil(); as pupil) {
      <div class="excuses">
        <button type="button" (click)="excuse('skipped', pupil)">{{ 'quizBoard.cards.skip' | transloco }}</button>
        <button type="button" (click)="excuse('absent', pupil)">{{ 'quizBoard.cards.absent' | transloco }}</button>
      </div>
    } @else {
      <div [class.noted]="given() !== null">
        @for (choice of choices(); track $index) {
          <button
            type="button"
            [style.--face]="colourOf($index)"
            [attr.aria-pressed]="choice === given()"
            (click)="tapped.emit(choice)"
          >
            <tf-choice-badge [place]="$index" />
          </button>
        }
      </div>
    }
  `,
  styleUrl: './lectern.scss',
  host: {
    role: 'group',
    '[attr.aria-label]': 'name()',
    '[class.right]': 'isRight() === true',
    '[class.wrong]': 'isRight() === false',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lectern {
  readonly seat = input.required<number>();
  readonly name = input.required<string>();
  readonly score = input.required<number>();
  readonly choices = input.required<readonly string[]>();
  readonly given = input.required<string | null>();
  /** Null until the reveal. */
  readonly isRight = input.required<boolean | null>();
  readonly callsPupils = input(false);
  /** Whose turn it is, or after the reveal who is next. */
  readonly pupil = input<CalledPupil | null>(null);

  readonly tapped = output<string>();
  readonly excused = output<RollIntent>();

  protected readonly colourOf = choiceColour;
  /** A tap on her name puts two other buttons in the cards' place. */
  protected readonly isExcusing = linkedSignal({
    source: computed(() => `${this.pupil()?.seat} ${this.isRight()}`),
    computation: () => false,
  });

  protected excuse(type: 'skipped' | 'absent', { seat }: CalledPupil): void {
    this.isExcusing.set(false);
    this.excused.emit({ type, by: seat });
  }
}
