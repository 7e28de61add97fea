import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Phase } from '@teneffus/games/combat';
import { boxCount, factOf, readAnswer, writeAnswer, type Fact } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { EMPTY_ENTRY, NumberPad, press, takeKey, typedKey } from '@teneffus/ui/number-pad';
import type { FightView } from '../fight-view';
import { Onward } from './onward';
import { QuestionCard } from './question-card';
import { Sum } from './sum';

/** Where a sum is asked, answered and corrected. */
@Component({
  selector: 'tf-sum-panel',
  imports: [NumberPad, Onward, QuestionCard, Sum, TranslocoPipe],
  templateUrl: './sum-panel.html',
  styleUrl: './sum-panel.scss',
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SumPanel {
  readonly view = input.required<FightView>();
  readonly nowMs = input.required<number>();
  /** In canonical form. */
  readonly answered = output<string>();
  readonly proceeded = output();

  protected readonly language = inject(LanguageChoice).current;
  protected readonly phase = computed(() => this.view().phase);
  /** The last one stays between questions, so that the card does not blink. */
  protected readonly fact = linkedSignal<Phase, Fact | null>({
    source: this.phase,
    computation: (phase, previous) => ('question' in phase ? factOf(phase.question.id) : (previous?.value ?? null)),
  });
  /** Not the phase itself, which also changes when a question is given more time. */
  private readonly open = computed(() => {
    const phase = this.phase();
    return phase.kind === 'question' ? phase.question : null;
  });
  protected readonly entry = linkedSignal({ source: this.open, computation: () => EMPTY_ENTRY });

  protected asTyped(given: string): string {
    return writeAnswer(given, this.language()).join(given.includes('/') ? '/' : ' … ');
  }

  protected press(key: string): void {
    const fact = this.fact();
    if (this.phase().kind !== 'question' || !fact) return;
    if (key !== 'Enter') return this.entry.update((entry) => press(entry, key, fact.form, this.language()));

    const { boxes } = this.entry();
    const given = readAnswer(fact.form, boxes, this.language());
    if (given !== null) this.answered.emit(given);
    else if (boxCount(fact.form) === 2) this.chooseBox(boxes[0] ? 1 : 0);
  }

  protected chooseBox(active: number): void {
    this.entry.update(({ boxes }) => ({ boxes, active }));
  }

  protected onKey(event: KeyboardEvent): void {
    const key = typedKey(event);
    if (key === null) return;
    if (/^[\d/]$/.test(key)) takeKey(event);
    this.press(key);
  }
}
