import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ShowMove, ShowPlayerView } from '@teneffus/games/quiz/show';
import { Icon } from '@teneffus/ui';
import { LiveWords } from '@teneffus/ui/live';
import { AnswerInput, QuestionPrompt } from '@teneffus/ui/questions';
import { Backdrop } from '../../backdrop';
import { GetReady } from '../get-ready';
import { ShowScreen } from '../show-screen';
import { playPupilSounds } from '../show-sounds';
import { AwaitingReveal } from './awaiting-reveal';
import { OwnEnding } from './own-ending';
import { OwnVerdict } from './own-verdict';

/** The quiz show on a pupil's own device. */
@Component({
  selector: 'tf-show-pupil',
  imports: [
    AnswerInput,
    AwaitingReveal,
    Backdrop,
    GetReady,
    Icon,
    OwnEnding,
    OwnVerdict,
    QuestionPrompt,
    TranslocoPipe,
  ],
  templateUrl: './show-pupil.html',
  styleUrl: './show-pupil.scss',
  host: { 'data-testid': 'show-pupil', '[attr.data-phase]': 'phase()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShowPupil extends ShowScreen<ShowPlayerView> {
  readonly showsQuestion = input.required<boolean>();
  readonly teamCount = input.required<number>();
  /** What she has answered and the server has not acknowledged yet. */
  readonly unsent = input.required<readonly ShowMove[]>();
  readonly isPaused = input.required<boolean>();

  readonly answered = output<ShowMove>();

  protected readonly words = inject(LiveWords);
  protected readonly given = computed(
    () =>
      this.view().given ?? this.unsent().find(({ question }) => question === this.question()?.number)?.given ?? null,
  );
  protected readonly canAnswer = computed(
    () => this.phase() === 'asking' && this.given() === null && this.secondsLeft() !== 0,
  );

  constructor() {
    super();
    playPupilSounds(this.view, this.given);
  }
}
