import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { writeKey, type Language } from '@teneffus/questions';
import { AnswerText, choiceLetter, RichText } from '@teneffus/ui/questions';
import type { Exercise } from './lay-out';

@Component({
  selector: 'tf-worksheet-key',
  imports: [AnswerText, RichText, TranslocoPipe],
  template: `
    <h2>{{ 'bank.worksheet.key' | transloco }}: {{ heading() }}</h2>
    <ol [lang]="language()">
      @for (line of lines(); track $index) {
        <li>
          <b>{{ line.letters }}</b>
          <tf-answer-text [type]="line.type" [answers]="line.answers" [language]="language()" />{{ line.leeway }}
          @if (hasExplanations() && line.explanation) {
            <tf-rich-text class="explanation" [text]="line.explanation" />
          }
        </li>
      }
    </ol>
  `,
  styles: `
    h2 {
      font-size: 13pt;
      overflow-wrap: anywhere;
    }
    ol {
      margin: 4mm 0 0;
      padding: 0;
      columns: 72mm 2;
    }
    li {
      margin-left: 2.2em;
      padding-bottom: 1.5mm;
      break-inside: avoid;
    }
    .explanation {
      display: block;
      font-size: 9pt;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorksheetKey {
  readonly heading = input.required<string>();
  readonly language = input.required<Language>();
  readonly exercises = input.required<readonly Exercise[]>();
  readonly hasExplanations = input.required<boolean>();

  protected readonly lines = computed(() =>
    this.exercises().map(({ question: { type, answers, tolerance, explanation }, face }) => {
      const right = type === 'choice' ? face.choices.filter((choice) => answers.includes(choice)) : [];
      const letters = right.map((choice) => choiceLetter(face.choices.indexOf(choice))).join(', ');
      return {
        ...{ type, explanation },
        answers: letters ? right : answers,
        letters: letters && `${letters}) `,
        leeway: type === 'number' && tolerance ? ` ± ${writeKey(tolerance, this.language())}` : '',
      };
    }),
  );
}
