import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import type { PreviewCell } from '@teneffus/formats';
import { hasMaths } from '@teneffus/questions';
import { RichText } from '@teneffus/ui/questions';

/** A cell that can be typed in. Enter or leaving it keeps the change, and Escape takes it back. */
@Component({
  selector: 'tf-cell-editor',
  imports: [RichText],
  template: `
    <textarea
      #box
      rows="1"
      spellcheck="false"
      autocapitalize="off"
      [attr.aria-label]="label()"
      [attr.aria-invalid]="cell().severity === 'error'"
      [disabled]="locked() || cell().column === null"
      [value]="typed()"
      (input)="typed.set(box.value)"
      (blur)="commit()"
      (keydown.enter)="$event.preventDefault(); commit()"
      (keydown.escape)="typed.set(text())"
    ></textarea>
    @if (showsMaths()) {
      <tf-rich-text aria-hidden="true" [text]="text()" />
    }
  `,
  styleUrl: './cell-editor.scss',
  host: { '[attr.data-text]': 'typed()', '[class]': 'cell().severity', '[class.maths]': 'showsMaths()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CellEditor {
  readonly cell = input.required<PreviewCell>();
  readonly label = input.required<string>();
  readonly locked = input(false);
  readonly mended = output<string>();

  // By way of the text, so that the answer to an earlier change leaves alone what she is typing here.
  protected readonly text = computed(() => this.cell().text);
  protected readonly typed = linkedSignal(this.text);
  protected readonly showsMaths = computed(() => !this.locked() && hasMaths(this.text()));

  protected commit(): void {
    if (this.typed() !== this.text()) this.mended.emit(this.typed());
  }
}
