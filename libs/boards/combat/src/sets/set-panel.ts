import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Language, SetRound } from '@teneffus/questions';
import { AnswerInput, AnswerText, QuestionPrompt, RichText, ShrinkToFit } from '@teneffus/ui/questions';
import { map, startWith, switchMap, timer } from 'rxjs';
import type { FightView } from '../fight-view';
import { Onward } from '../question/onward';
import { QuestionCard } from '../question/question-card';
import { roomFor } from './room';

/** The second tap of a double tap was not meant for a question that has only just come. */
const UNTAPPABLE_MS = 400;
/** From this many lines, a phone's arena makes way. */
const CROWDED_LINES = 17;

/** Where a set's question is asked, answered and corrected. */
@Component({
  selector: 'tf-set-panel',
  imports: [AnswerInput, AnswerText, Onward, QuestionCard, QuestionPrompt, RichText, ShrinkToFit, TranslocoPipe],
  templateUrl: './set-panel.html',
  styleUrl: './set-panel.scss',
  host: {
    '[class.crowded]': 'isCrowded()',
    '[class.fresh]': 'isFresh()',
    '[style.--above]': 'room()?.above',
    '[style.--below]': 'room()?.below',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetPanel {
  readonly view = input.required<FightView>();
  readonly nowMs = input.required<number>();
  /** Null before the first question. */
  readonly round = input.required<SetRound | null>();
  /** The set's. */
  readonly language = input.required<Language>();
  readonly extraKeys = input.required<readonly string[]>();
  readonly answered = output<string>();
  readonly proceeded = output();

  private readonly face = computed(() => this.round()?.face);

  protected readonly miss = computed(() => (this.view().phase.kind === 'correction' && this.round()?.verdict) || null);
  protected readonly room = computed(() => {
    const face = this.face();
    return face && roomFor(face, this.miss());
  });
  protected readonly isCrowded = computed(() => {
    const room = this.room();
    return room !== undefined && room.above + room.below >= CROWDED_LINES;
  });
  protected readonly isFresh = toSignal(
    toObservable(this.face).pipe(
      switchMap(() =>
        timer(UNTAPPABLE_MS).pipe(
          map(() => false),
          startWith(true),
        ),
      ),
    ),
    { initialValue: true },
  );
}
