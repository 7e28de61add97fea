import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { NgTemplateOutlet } from '@angular/common';
import { TranslocoPipe } from '@jsverse/transloco';
import { writeAnswer, writeFact, type Fact, type Piece } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** In `em`. */
const LONG_LINE = 8.5;

/** A sum in the language's notation, with what is typed in its boxes, or else with its answer. */
@Component({
  selector: 'tf-sum',
  imports: [NgTemplateOutlet, TranslocoPipe],
  templateUrl: './sum.html',
  styleUrl: './sum.scss',
  host: { '[class.solved]': 'typed() === null', '[style.--width]': 'width()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Sum {
  readonly fact = input.required<Fact>();
  readonly typed = input<readonly string[] | null>(null);
  readonly activeBox = input(0);
  /** Where there is height to spare, a long sum puts its answer on a line of its own and grows. */
  readonly mayBreak = input(false);
  readonly boxChosen = output<number>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly pieces = computed(() => {
    const pieces = writeFact(this.fact(), this.language());
    const endsInBlank = pieces.at(-1)?.kind === 'blank' && this.fact().form !== 'fraction';
    const breaks = this.mayBreak() && endsInBlank && this.widthOf(pieces) > LONG_LINE;
    return breaks ? [...pieces.slice(0, -2), { kind: 'break' } as const, ...pieces.slice(-2)] : pieces;
  });
  protected readonly boxes = computed(() => this.typed() ?? writeAnswer(this.fact().answer, this.language()));
  /** So that the parent can choose a size that fits. */
  protected readonly width = computed(() => this.widthOf(this.pieces()));

  /** Of the longest line, roughly, in `em`. */
  private widthOf(pieces: readonly Piece[]): number {
    const blank = this.fact().form === 'remainder' ? 5.2 : 2.6;
    let [longest, line] = [0, 0];
    for (const piece of pieces) {
      const width = 'text' in piece ? piece.text.length * 0.6 + 0.25 : piece.kind === 'blank' ? blank : 1.3;
      line = piece.kind === 'break' ? 0 : line + width;
      longest = Math.max(longest, line);
    }
    return longest;
  }
}
