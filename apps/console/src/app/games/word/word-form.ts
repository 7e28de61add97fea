import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PrepareWordGame } from '@teneffus/contracts';
import { planWords, proposeWordsPerTeam, TURN_ORDERS, WORD_LIMITS } from '@teneffus/games/word';
import { minutesAndSeconds } from '../../shared/clock-text';
import { NumberStepper } from '../prepare/number-stepper';
import { Preparation } from '../prepare/preparation';
import { PrepareFrame, type OptionsOf } from '../prepare/prepare-frame';
import { choicesOf, defaultChoices, type Choices } from './choices';
import { PlanSummary } from './plan-summary';

@Component({
  selector: 'tf-word-form',
  imports: [FormsModule, MatCheckbox, MatRadioModule, NumberStepper, PlanSummary, PrepareFrame, TranslocoPipe],
  templateUrl: './word-form.html',
  styles: 'mat-radio-group, mat-checkbox { display: grid; margin-left: -10px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordForm {
  private readonly preparation = inject(Preparation);

  protected readonly limits = { ...WORD_LIMITS, minutesLeft: { min: 5, max: 80 } };
  protected readonly orders = TURN_ORDERS;
  protected readonly asClock = minutesAndSeconds;

  protected readonly choices = linkedSignal(() => {
    const like = this.preparation.like();
    return like?.game === 'word' ? choicesOf(like.setup) : defaultChoices();
  });
  protected readonly teamCount = computed(() => this.preparation.teamNames().length);
  protected readonly wanted = computed(
    () => this.choices().wordsPerTeam ?? proposeWordsPerTeam(this.choices().minutesLeft, this.teamCount()),
  );
  protected readonly plan = computed(() => {
    const set = this.preparation.set();
    return set && planWords(set.wordLengths, this.teamCount(), this.wanted());
  });
  protected readonly options = computed((): OptionsOf<PrepareWordGame> => {
    const { minutesLeft, ...options } = this.choices();
    return { ...options, game: 'word', wordsPerTeam: this.wanted() };
  });

  protected choose(change: Partial<Choices>): void {
    this.choices.update((choices) => ({ ...choices, ...change }));
  }
}
