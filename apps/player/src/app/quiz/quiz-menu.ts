import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Owl } from '@teneffus/boards/quiz';
import { SavedRuns } from '@teneffus/client/saving';
import { QUIZ_FORMS, QUIZ_LIMITS, quizGame } from '@teneffus/games/quiz';
import { Autofocus, Icon } from '@teneffus/ui';
import { SetPicker } from '../sets/set-picker';
import { TopBar } from '../top-bar';
import { PACE_CHOICES, QuizChoices } from './quiz-choices';
import { Records } from './records';

/** First a set, then a few options that already have an answer: two taps start a quiz. */
@Component({
  selector: 'tf-quiz-menu',
  imports: [Autofocus, Icon, Owl, SetPicker, TopBar, TranslocoPipe],
  templateUrl: './quiz-menu.html',
  styleUrl: './quiz-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizMenu {
  readonly started = output();
  readonly resumed = output();

  private readonly records = inject(Records);

  protected readonly choices = inject(QuizChoices);
  protected readonly hasSavedRun = inject(SavedRuns).find(quizGame.id) !== null;
  protected readonly forms = QUIZ_FORMS;
  protected readonly paces = PACE_CHOICES;
  protected readonly clocks = [20, 30, 60, null];
  protected readonly teamCounts = Array.from({ length: QUIZ_LIMITS.teamCount.max }, (_, place) => place + 1);

  protected readonly record = computed(() => this.records.find(this.choices.set()?.id ?? '', this.choices.count()));
}
