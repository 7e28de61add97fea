import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { QUESTION_TYPES, type Question, type QuestionType } from '@teneffus/questions';
import { Notice } from '../../shared/notice';
import { answerPartOf } from '../draft/answers';
import { losesAnswers, withType } from '../draft/change-type';
import { OpenQuestion } from './open-question';
import { TYPE_ICONS } from './type-icons';

@Component({
  selector: 'tf-type-picker',
  imports: [MatIcon, Notice, TranslocoPipe],
  template: `
    <div role="radiogroup" [attr.aria-label]="'sets.form.type' | transloco">
      @for (type of types; track type) {
        @let isChosen = open.question().type === type;
        <label [class.chosen]="isChosen">
          <input type="radio" name="question-type" [checked]="isChosen" (change)="choose(type)" />
          <mat-icon>{{ icons[type] }}</mat-icon>
          {{ 'bank.types.' + type | transloco }}
        </label>
      }
    </div>
    @if (losesAnswers(origin(), open.question())) {
      <tf-notice>{{ 'sets.form.setAside' | transloco: { type: 'bank.types.' + origin().type | transloco } }}</tf-notice>
    }
  `,
  styles: `
    :host,
    div {
      display: grid;
      gap: 8px;
    }
    div {
      grid-template-columns: repeat(4, 1fr);
      @media (max-width: 599px) {
        grid-template-columns: repeat(2, 1fr);
      }
    }
    label {
      position: relative;
      display: grid;
      justify-items: center;
      padding: 7px 4px 5px;
      border-radius: 12px;
      box-shadow: inset 0 0 0 1px var(--mat-sys-outline-variant);
      color: var(--mat-sys-on-surface-variant);
      font-size: 14px;
      font-weight: 700;
      text-align: center;
    }
    .chosen {
      background: #ebedff;
      box-shadow: inset 0 0 0 2px;
      color: var(--mat-sys-primary);
    }
    input {
      position: absolute;
      width: 100%;
      height: 100%;
      margin: 0;
      border-radius: inherit;
      appearance: none;
      cursor: pointer;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TypePicker {
  private readonly lastChange = signal<{ from: Question; to: Question } | null>(null);

  protected readonly open = inject(OpenQuestion);
  protected readonly types = QUESTION_TYPES;
  protected readonly icons = TYPE_ICONS;
  protected readonly losesAnswers = losesAnswers;

  /** Until she edits the answers, each type is made from the one that she wrote. So trying them all loses nothing. */
  protected readonly origin = computed(() => {
    const [question, last] = [this.open.question(), this.lastChange()];
    return last?.to.answers === question.answers ? last.from : question;
  });

  protected choose(type: QuestionType): void {
    const from = this.origin();
    const to = withType(from, type, this.open.language());
    this.lastChange.set({ from, to });
    this.open.change(answerPartOf(to));
  }
}
