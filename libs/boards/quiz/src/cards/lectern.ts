import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';
import { ChoiceBadge, choiceColour } from '@teneffus/ui/questions';
import { TeamEmblem } from '@teneffus/ui/teams';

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

  readonly tapped = output<string>();

  protected readonly colourOf = choiceColour;
}
