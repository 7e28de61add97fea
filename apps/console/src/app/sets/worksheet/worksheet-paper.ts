import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Language, QuestionFace } from '@teneffus/questions';
import { choiceLetter, QuestionPicture, RichText } from '@teneffus/ui/questions';
import type { Exercise } from './lay-out';

const SHORT_CHOICE_LENGTH = 18;

/** The pupil's pages. They are drawn from faces alone, so no answer can be on them. */
@Component({
  selector: 'tf-worksheet-paper',
  imports: [QuestionPicture, RichText, TranslocoPipe],
  template: `
    <h2 [lang]="language()">{{ heading() }}</h2>
    <p class="who">
      <span class="name">{{ 'bank.worksheet.name' | transloco }}:</span>
      <span>{{ 'bank.worksheet.className' | transloco }}:</span>
      <span>{{ 'bank.worksheet.number' | transloco }}:</span>
    </p>
    <ol [class.two]="hasTwoColumns()" [lang]="language()">
      @for (exercise of exercises(); track $index) {
        @let face = exercise.face;
        <li>
          <tf-rich-text class="prompt" [text]="face.prompt" />
          @if (face.picture; as picture) {
            <tf-question-picture [picture]="picture" />
          }
          @if (face.takesSeveral) {
            <em>{{ 'bank.worksheet.several' | transloco }}</em>
          }
          <div class="choices" [class.short]="hasShortChoices(face)">
            @for (choice of face.choices; track $index) {
              @if (face.type === 'boolean') {
                <div><i></i>{{ 'question.' + choice | transloco }}</div>
              } @else {
                <div>
                  <b>{{ letterOf($index) }})</b><tf-rich-text [text]="choice" />
                </div>
              }
            } @empty {
              <div class="line"></div>
            }
          </div>
        </li>
      }
    </ol>
  `,
  styleUrl: './worksheet-paper.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorksheetPaper {
  readonly heading = input.required<string>();
  readonly language = input.required<Language>();
  readonly exercises = input.required<readonly Pick<Exercise, 'face'>[]>();
  readonly hasTwoColumns = input.required<boolean>();

  protected readonly letterOf = choiceLetter;

  protected hasShortChoices({ choices }: QuestionFace): boolean {
    return choices.length > 0 && choices.every(({ length }) => length <= SHORT_CHOICE_LENGTH);
  }
}
