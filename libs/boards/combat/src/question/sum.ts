import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { NgTemplateOutlet } from '@angular/common';
import { TranslocoPipe } from '@jsverse/transloco';
import { writeAnswer, writeFact, type Fact } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';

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
  readonly boxChosen = output<number>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly pieces = computed(() => writeFact(this.fact(), this.language()));
  protected readonly boxes = computed(() => this.typed() ?? writeAnswer(this.fact().answer, this.language()));
  /** Roughly, in `em`, so that the parent can choose a size that fits. */
  protected readonly width = computed(() => {
    const line = this.pieces().findIndex(({ kind }) => kind === 'break');
    const pieces = line < 0 ? this.pieces() : this.pieces().slice(0, line);
    const widths = pieces.map((piece) =>
      'text' in piece ? piece.text.length * 0.6 + 0.25 : piece.kind === 'blank' ? 2.6 : 1.3,
    );
    return widths.reduce((sum, width) => sum + width, this.fact().form === 'remainder' ? 2.4 : 0);
  });
}
