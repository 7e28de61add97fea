import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatView, Phase } from '@teneffus/games/combat';
import { boxCount, factOf, readAnswer, writeAnswer, type Fact } from '@teneffus/questions/arithmetic';
import { Icon, wholeSeconds } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { map, startWith, switchMap, timer } from 'rxjs';
import { AbilityLine } from '../ability-line';
import { FoeNamePipe } from '../foe-name';
import { AnswerPad } from './answer-pad';
import { EMPTY_ENTRY, press } from './entry';
import { Sum } from './sum';

/** Long enough that a child who is hammering on Enter still sees it. After that it stays for as long as she likes. */
const LEAST_SHOWN_MS: Partial<Record<Phase['kind'], number>> = { correction: 1500, entrance: 900 };

/** The side of the screen that the player acts on. */
@Component({
  selector: 'tf-question-panel',
  imports: [AbilityLine, AnswerPad, FoeNamePipe, Icon, Sum, TranslocoPipe],
  templateUrl: './question-panel.html',
  styleUrl: './question-panel.scss',
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionPanel {
  readonly view = input.required<CombatView>();
  readonly nowMs = input.required<number>();
  /** In canonical form. */
  readonly answered = output<string>();
  readonly proceeded = output();

  private readonly language = inject(LanguageChoice).current;

  protected readonly phase = computed(() => this.view().phase);
  /** The last one stays between questions, so that the card does not blink. */
  protected readonly fact = linkedSignal<Phase, Fact | null>({
    source: this.phase,
    computation: (phase, previous) => ('question' in phase ? factOf(phase.question.id) : (previous?.value ?? null)),
  });
  protected readonly entry = linkedSignal({ source: this.phase, computation: () => EMPTY_ENTRY });
  protected readonly canProceed = toSignal(
    toObservable(this.phase).pipe(
      switchMap(({ kind }) =>
        timer(LEAST_SHOWN_MS[kind] ?? 0).pipe(
          map(() => kind in LEAST_SHOWN_MS),
          startWith(false),
        ),
      ),
    ),
    { initialValue: false },
  );
  protected readonly clock = computed(() => {
    const phase = this.phase();
    if (phase.kind !== 'question' || phase.endsAtMs === null) return null;
    const leftMs = Math.max(0, phase.endsAtMs - this.nowMs());
    return { seconds: wholeSeconds(leftMs), share: leftMs / (phase.endsAtMs - phase.askedAtMs) };
  });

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
    const { key, target } = event;
    const button = target instanceof HTMLElement ? target.closest<HTMLElement>('button, a') : null;
    if (event.ctrlKey || event.metaKey || event.altKey || (button && (key === 'Enter' || key === ' '))) return;
    // Once she types, Enter is for her answer, and no longer for the button that she last pressed.
    if (/^\d$/.test(key)) button?.blur();
    // Firefox would start a search.
    if (key === '/') event.preventDefault();
    if (key === 'Enter' && this.canProceed()) this.proceeded.emit();
    else this.press(key);
  }
}
