import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  inject,
  input,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_ANSWER_LENGTH, MAX_ANSWERS, writeKey } from '@teneffus/questions';
import { answersInWords, isFilled, keyOrText } from '../draft/answers';
import { asTyped } from './as-typed';
import { OpenQuestion } from './open-question';

/** The accepted answers of a text or a number question. */
@Component({
  selector: 'tf-typed-answers',
  imports: [MatButton, MatIcon, MatIconButton, MatInputModule, TranslocoPipe],
  template: `
    @for (text of typed(); track $index) {
      <div class="line">
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>
            {{ ($first ? 'sets.form.answer' : 'sets.form.otherAnswer') | transloco: { number: $index + 1 } }}
          </mat-label>
          <input
            #field
            matInput
            autocomplete="off"
            [attr.maxlength]="max.length"
            [value]="text"
            (input)="set($index, field.value)"
          />
        </mat-form-field>
        @if ($count > 1) {
          <button
            matIconButton
            [attr.aria-label]="'sets.form.removeAnswer' | transloco: { number: $index + 1 }"
            (click)="remove($index)"
          >
            <mat-icon>close</mat-icon>
          </button>
        }
      </div>
    }
    <p>{{ 'sets.form.answerHints.' + type() | transloco }}</p>
    <div class="line more">
      <button matButton [disabled]="typed().length >= max.count" (click)="add()">
        <mat-icon>add</mat-icon>{{ 'sets.form.addAnswer' | transloco }}
      </button>
      @if (type() === 'number') {
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'sets.form.tolerance' | transloco }}</mat-label>
          <input
            #toleranceField
            matInput
            autocomplete="off"
            [placeholder]="'sets.form.toleranceHint' | transloco"
            [attr.maxlength]="max.length"
            [value]="tolerance()"
            (input)="setTolerance(toleranceField.value)"
          />
        </mat-form-field>
      }
    </div>
    @if (tolerance().includes('%')) {
      <p role="status">{{ 'sets.form.toleranceIsPlain' | transloco }}</p>
    }
  `,
  styles: `
    @use 'list';
    @include list.of-fields;
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TypedAnswers {
  private readonly open = inject(OpenQuestion);
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly fields = viewChildren<ElementRef<HTMLElement>>('field');

  readonly type = input.required<'text' | 'number'>();

  protected readonly max = { count: MAX_ANSWERS, length: MAX_ANSWER_LENGTH };
  protected readonly typed = asTyped(
    () => this.open.question().answers,
    (answers) => (answers.length > 0 ? answersInWords({ type: this.type(), answers }, this.open.language()) : ['']),
    (texts) => this.answersOf(texts),
  );
  protected readonly tolerance = asTyped(
    () => this.open.question().tolerance,
    (key = '') => writeKey(key, this.open.language()),
    (text) => this.toleranceOf(text),
  );

  protected set(index: number, text: string): void {
    this.write(
      this.typed().map((other, at) => (at === index ? text : other)),
      `answer ${index}`,
    );
  }

  protected add(): void {
    this.typed.update((texts) => [...texts, '']);
    this.focus(-1);
  }

  protected remove(index: number): void {
    this.write(this.typed().filter((_, at) => at !== index));
    this.focus(Math.max(0, index - 1));
  }

  protected setTolerance(text: string): void {
    this.tolerance.set(text);
    this.open.change({ tolerance: this.toleranceOf(text) }, 'tolerance');
  }

  private write(texts: string[], typingIn?: string): void {
    this.typed.set(texts);
    this.open.change({ answers: this.answersOf(texts) }, typingIn);
  }

  private answersOf(texts: string[]): string[] {
    const filled = texts.filter(isFilled);
    return this.type() === 'number' ? filled.map((text) => keyOrText(text, this.open.language())) : filled;
  }

  private toleranceOf(text: string): string | undefined {
    return isFilled(text) ? keyOrText(text.replace('±', ''), this.open.language()) : undefined;
  }

  private focus(index: number): void {
    this.changeDetector.detectChanges();
    this.fields().at(index)?.nativeElement.focus();
  }
}
