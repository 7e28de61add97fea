import { TextFieldModule } from '@angular/cdk/text-field';
import { ChangeDetectionStrategy, Component, computed, inject, viewChild, type ElementRef } from '@angular/core';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_EXPLANATION_LENGTH, MAX_PROMPT_LENGTH, MAX_TAGS } from '@teneffus/questions';
import { applyEdit, countTags, type BulkEdit } from '../draft/bulk-edits';
import { GridModel } from '../grid/grid-model';
import { ChoiceList } from './choice-list';
import { MathsTools } from './maths-tools';
import { OpenQuestion } from './open-question';
import { PictureField } from './picture-field';
import { TagField } from './tag-field';
import { timeLimits } from './time-limits';
import { TypePicker } from './type-picker';
import { TypedAnswers } from './typed-answers';

@Component({
  selector: 'tf-question-form',
  imports: [
    ChoiceList,
    MathsTools,
    MatInputModule,
    MatRadioModule,
    MatSelectModule,
    PictureField,
    TagField,
    TextFieldModule,
    TranslocoPipe,
    TypedAnswers,
    TypePicker,
  ],
  templateUrl: './question-form.html',
  styles: `
    @use '../dense';
    :host {
      @include dense.fields;
      display: flex;
      flex-direction: column;
      gap: 16px;
    }
    tf-maths-tools {
      margin-top: -12px;
    }
    mat-radio-group {
      display: flex;
      gap: 24px;
    }
  `,
  host: { '(focusin)': 'tools().follow($event.target)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionForm {
  private readonly prompt = viewChild.required<ElementRef<HTMLElement>>('prompt');

  protected readonly tools = viewChild.required(MathsTools);
  protected readonly open = inject(OpenQuestion);
  protected readonly max = { prompt: MAX_PROMPT_LENGTH, explanation: MAX_EXPLANATION_LENGTH, tags: MAX_TAGS };
  protected readonly knownTags = countTags(inject(GridModel).rows());
  protected readonly timeLimits = computed(() => timeLimits(this.open.question().seconds));

  focus(): void {
    this.prompt().nativeElement.focus();
  }

  protected apply(edit: BulkEdit): void {
    this.open.replace(applyEdit(this.open.question(), edit, this.open.language()));
  }
}
