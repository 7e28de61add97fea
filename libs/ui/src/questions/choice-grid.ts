import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { joinPicked, splitPicked, type QuestionFace } from '@teneffus/questions';
import { Icon } from '../icon';
import { ChoiceBadge, choiceColour, choiceLetter } from './choice-badge';
import { RichText } from './rich-text';
import { ShrinkToFit } from './shrink-to-fit';
import { takeKey, typedKey } from './typed-key';

/** What was given, or null if nothing was, and the question's right answers. */
export interface Verdict {
  given: string | null;
  answers: readonly string[];
}

const WIDE_FROM_LENGTH = 16;
const LONG_FROM_LENGTH = 70;

/** A question's choices, or true and false. One tap answers, unless several are right. */
@Component({
  selector: 'tf-choice-grid',
  imports: [ChoiceBadge, Icon, RichText, ShrinkToFit, TranslocoPipe],
  templateUrl: './choice-grid.html',
  styleUrl: './choice-grid.scss',
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceGrid {
  readonly face = input.required<QuestionFace>();
  readonly verdict = input<Verdict | null>(null);
  readonly disabled = input(false);
  /** The places of choices that this pupil does not get. The others keep their letters. */
  readonly leftOut = input<readonly number[]>([]);
  /** False where nobody answers on this screen. */
  readonly hasSubmit = input(true);
  readonly answered = output<string>();

  protected readonly picked = linkedSignal({ source: this.face, computation: (): readonly string[] => [] });
  protected readonly isClosed = computed(() => this.disabled() || this.verdict() !== null);

  /** The least width of a tile, which decides whether two stand side by side. */
  protected readonly tileWidth = computed(() => {
    const longest = Math.max(...this.face().choices.map(({ length }) => length));
    if (longest >= LONG_FROM_LENGTH) return '16em';
    return longest >= WIDE_FROM_LENGTH ? '11em' : '6em';
  });

  protected readonly longestWord = computed(() => {
    const words = this.face().choices.flatMap((choice) => choice.split(/\s/));
    return Math.max(1, ...words.map(({ length }) => length));
  });

  protected readonly tiles = computed(() => {
    const verdict = this.verdict();
    const picked = verdict ? splitPicked(verdict.given ?? '') : this.picked();
    return this.face().choices.flatMap((text, place) => {
      if (this.leftOut().includes(place)) return [];
      const isPicked = picked.includes(text);
      const otherwise = isPicked ? 'wrong' : 'passed';
      const state = verdict && (verdict.answers.includes(text) ? 'right' : otherwise);
      return { text, place, isPicked, state, colour: choiceColour(place) };
    });
  });

  protected pick(choice: string): void {
    if (!this.face().takesSeveral) return this.answered.emit(choice);
    this.picked.update((picked) => this.face().choices.filter((one) => picked.includes(one) !== (one === choice)));
  }

  protected submit(): void {
    if (this.picked().length > 0) this.answered.emit(joinPicked(this.picked()));
  }

  protected onKey(event: KeyboardEvent): void {
    const key = this.isClosed() || event.repeat ? null : typedKey(event);
    const choice = this.tiles().find(({ place }) => choiceLetter(place) === key?.toUpperCase())?.text;
    if (choice === undefined && !(key === 'Enter' && this.picked().length > 0)) return;
    takeKey(event);
    if (choice === undefined) this.submit();
    else this.pick(choice);
  }
}
