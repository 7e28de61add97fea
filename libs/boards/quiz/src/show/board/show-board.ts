import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ShowBoardView } from '@teneffus/games/quiz/show';
import { Countdown, Icon, wholeSeconds } from '@teneffus/ui';
import { ShrinkToFit } from '@teneffus/ui/questions';
import { Backdrop } from '../../backdrop';
import { BoardQuestion } from '../../cards/board-question';
import { Owl } from '../../owl';
import { GetReady } from '../get-ready';
import { KeyText } from '../key-text';
import { ShowScreen } from '../show-screen';
import { playBoardSounds } from '../show-sounds';
import { AnswerSpread } from './answer-spread';
import { ShowStandings, type NamedPlayer } from './show-standings';

/** The quiz show, for the whole class to see. */
@Component({
  selector: 'tf-show-board',
  imports: [
    AnswerSpread,
    Backdrop,
    BoardQuestion,
    Countdown,
    GetReady,
    Icon,
    KeyText,
    Owl,
    ShowStandings,
    ShrinkToFit,
    TranslocoPipe,
  ],
  templateUrl: './show-board.html',
  styleUrl: './show-board.scss',
  host: { 'data-testid': 'show-board', '[attr.data-phase]': 'phase()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShowBoard extends ShowScreen<ShowBoardView> {
  /** By seat. */
  readonly players = input.required<readonly NamedPlayer[]>();

  private readonly key = computed(() => this.view().key);
  protected readonly shown = computed(() => {
    const face = this.question()?.face;
    return face && { face, key: this.key() };
  });
  protected readonly expectedCount = computed(() => this.view().answeredCount + this.view().waitingCount);
  protected readonly isAllIn = computed(() => this.view().answeredCount > 0 && this.view().waitingCount === 0);
  protected readonly secondsToNext = computed(() => {
    const { nextAtMs } = this.view();
    return nextAtMs === null ? null : Math.max(1, wholeSeconds(nextAtMs - this.nowMs()));
  });

  constructor() {
    super();
    playBoardSounds(this);
  }
}
