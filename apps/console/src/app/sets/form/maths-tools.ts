import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { RichText } from '@teneffus/ui/questions';
import { Notifier } from '../../shared/notifier';
import { isFilled } from '../draft/answers';
import { marked, notationBetween, SHAPES, SYMBOLS, texOf, type Shape } from './maths-shapes';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Writes notation at the caret of the `data-maths` field that she was in last. */
@Component({
  selector: 'tf-maths-tools',
  imports: [MatButton, MatInputModule, RichText, TranslocoPipe],
  templateUrl: './maths-tools.html',
  styleUrl: './maths-tools.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MathsTools {
  private readonly notifier = inject(Notifier);
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly partFields = viewChildren<ElementRef<HTMLElement>>('part');
  private lastField: Field | null = null;

  readonly firstField = input.required<Field>();

  protected readonly buttons = SHAPES.map((shape) => ({
    shape,
    sample: marked(texOf(shape, Object.values(shape.parts))),
  }));
  protected readonly symbols = SYMBOLS;
  protected readonly showsSymbols = signal(false);
  protected readonly shape = signal<Shape | null>(null);
  protected readonly parts = signal<{ name: string; text: string }[]>([]);
  protected readonly isReady = computed(() => this.parts().every(({ text }) => isFilled(text)));

  follow(target: EventTarget | null): void {
    if (target instanceof HTMLElement && 'maths' in target.dataset) this.lastField = target as Field;
  }

  /** The buttons are one stop for Tab, so that the answer comes right after the question. */
  protected moveAlong({ key, target }: KeyboardEvent): void {
    if (!(target instanceof HTMLElement)) return;
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLButtonElement) next.focus();
  }

  /** What she had selected becomes the first part. */
  protected begin(shape: Shape): void {
    if (this.shape() === shape) return this.end();
    const { value, selectionStart, selectionEnd } = this.field();
    const selected = value.slice(selectionStart ?? 0, selectionEnd ?? 0);
    this.parts.set(Object.keys(shape.parts).map((name, at) => ({ name, text: at === 0 ? selected : '' })));
    this.shape.set(shape);
    this.showsSymbols.set(false);
    this.focusEmptyPart();
  }

  protected setPart(index: number, text: string): void {
    this.parts.update((parts) => parts.map((part, at) => (at === index ? { ...part, text } : part)));
  }

  protected finish(shape: Shape): void {
    if (!this.isReady()) return this.focusEmptyPart();
    const { value, selectionStart, selectionEnd } = this.field();
    const texts = this.parts().map(({ text }) => text);
    this.insert(
      notationBetween(value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0), texOf(shape, texts)),
    );
  }

  protected insert(text: string): void {
    const field = this.field();
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    if (field.value.length - (end - start) + text.length > field.maxLength) {
      return this.notifier.show('sets.form.maths.noRoom', { count: field.maxLength });
    }
    field.setRangeText(text, start, end, 'end');
    field.dispatchEvent(new Event('input'));
    this.end();
  }

  protected end(): void {
    this.field().focus();
    this.shape.set(null);
  }

  private field(): Field {
    return this.lastField?.isConnected ? this.lastField : this.firstField();
  }

  private focusEmptyPart(): void {
    this.changeDetector.detectChanges();
    const empty = this.parts().findIndex(({ text }) => !isFilled(text));
    this.partFields().at(empty)?.nativeElement.focus();
  }
}
