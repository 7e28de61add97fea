import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Countdown, Icon, PauseButton } from '@teneffus/ui';
import { AnswerText } from '@teneffus/ui/questions';
import { Owl } from '../owl';
import { PauseMenu } from '../pause-menu';
import { QuizBoard } from '../quiz-board';
import { SecondGoOffer } from '../second-go-offer';
import { BoardQuestion } from './board-question';
import { Ceremony } from './ceremony';
import { Lectern, type CalledPupil } from './lectern';
import { Lobby } from './lobby';

/** The quiz on the board: teams hold up cards, and the teacher taps what each showed. */
@Component({
  selector: 'tf-cards-quiz',
  imports: [
    AnswerText,
    BoardQuestion,
    Ceremony,
    Countdown,
    Icon,
    Lectern,
    Lobby,
    Owl,
    PauseButton,
    PauseMenu,
    SecondGoOffer,
    TranslocoPipe,
  ],
  templateUrl: './cards-board.html',
  styleUrl: './cards-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CardsBoard extends QuizBoard {
  readonly teamNames = input.required<readonly string[]>();
  readonly heading = input.required<string>();
  /** By team, with a class list. Null for a team that has nobody present. */
  readonly called = input<readonly (CalledPupil | null)[] | null>(null);
  readonly rollOpened = output();

  /** After a reveal the lecterns name who is next, if a question follows. */
  protected readonly shownPupils = computed(() => {
    const { phase, asked, total } = this.view();
    return phase === 'asking' || asked < total ? this.called() : null;
  });
  protected readonly notedCount = computed(
    () => this.view().round?.given.filter((given) => given !== null).length ?? 0,
  );
  protected readonly rightNames = computed(() =>
    this.teamNames()
      .filter((_, seat) => this.view().round?.right?.[seat])
      .join(', '),
  );

  protected readonly scoresText = computed(() =>
    this.teamNames()
      .map((name, seat) => `${name} ${this.view().seats[seat]?.score ?? 0}`)
      .join(', '),
  );

  /** A tap on the card that is already noted takes it back. */
  protected tap(by: number, given: string): void {
    if (this.view().round?.given[by] === given) this.intended.emit({ type: 'withdrawn', by });
    else this.answered.emit({ given, by });
  }
}
