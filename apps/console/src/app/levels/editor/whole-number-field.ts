import { ChangeDetectionStrategy, Component, inject, input, linkedSignal, output } from '@angular/core';
import { MatInputModule } from '@angular/material/input';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { numberIn } from '../../shared/number-field';

/** Gives NaN for text that is no number, and leaves that text as it was typed. */
@Component({
  selector: 'tf-whole-number-field',
  imports: [MatInputModule],
  template: `
    <mat-form-field subscriptSizing="dynamic" [class.faulty]="isFaulty()">
      <mat-label>{{ label() }}</mat-label>
      <input #field matInput inputmode="numeric" [value]="text()" (input)="type(field.value)" />
    </mat-form-field>
  `,
  styles: `
    mat-form-field {
      width: 100%;
    }
    .faulty {
      --mat-form-field-outlined-outline-color: var(--mat-sys-error);
      --mat-form-field-outlined-focus-outline-color: var(--mat-sys-error);
      --mat-form-field-outlined-outline-width: 2px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WholeNumberField {
  readonly label = input.required<string>();
  readonly value = input.required<number | undefined>();
  readonly isFaulty = input(false);
  readonly typed = output<number>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly text = linkedSignal<number | undefined, string>({
    source: this.value,
    computation: (value, last) =>
      last && Object.is(numberIn(last.value, this.language()), value) ? last.value : String(value),
  });

  protected type(text: string): void {
    this.text.set(text);
    this.typed.emit(numberIn(text, this.language()));
  }
}
