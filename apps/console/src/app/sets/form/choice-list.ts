import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { keepsOrder, MAX_CHOICE_LENGTH, MAX_CHOICES, MIN_CHOICES } from '@teneffus/questions';
import { asTyped } from './as-typed';
import { choicesOf, EMPTY_SLOT, slotsOf, type Slot } from './choice-slots';
import { OpenQuestion } from './open-question';

@Component({
  selector: 'tf-choice-list',
  imports: [MatButton, MatCheckbox, MatIcon, MatIconButton, MatInputModule, MatSelectModule, TranslocoPipe],
  templateUrl: './choice-list.html',
  styles: `
    @use 'list';
    @include list.of-fields;
    mat-checkbox {
      --mat-sys-primary: var(--tf-green-deep);
      margin-left: -8px;
    }
    .right mat-form-field {
      border-radius: 10px;
      background: #e0f6ea;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceList {
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly fields = viewChildren<ElementRef<HTMLElement>>('field');

  protected readonly open = inject(OpenQuestion);
  protected readonly limits = { least: MIN_CHOICES, most: MAX_CHOICES, length: MAX_CHOICE_LENGTH };
  protected readonly letters = 'ABCDEFGH';
  protected readonly slots = asTyped(
    () => ({ choices: this.open.question().choices ?? [], answers: this.open.question().answers }),
    slotsOf,
    choicesOf,
  );
  protected readonly isKeptByItself = computed(() => keepsOrder({ choices: this.open.question().choices }));

  protected set(index: number, change: Partial<Slot>): void {
    const slots = this.slots().map((slot, at) => (at === index ? { ...slot, ...change } : slot));
    this.write(slots, change.text === undefined ? undefined : `choice ${index}`);
  }

  protected add(): void {
    this.slots.update((slots) => [...slots, EMPTY_SLOT]);
    this.focus(-1);
  }

  protected remove(index: number): void {
    this.write(this.slots().filter((_, at) => at !== index));
    this.focus(Math.max(0, index - 1));
  }

  protected focus(index: number): void {
    this.changeDetector.detectChanges();
    this.fields().at(index)?.nativeElement.focus();
  }

  private write(slots: Slot[], typingIn?: string): void {
    this.slots.set(slots);
    this.open.change(choicesOf(slots), typingIn);
  }
}
