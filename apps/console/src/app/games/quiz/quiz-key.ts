import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { faceOf, type PlaySet } from '@teneffus/questions';
import { AnswerText, ChoiceBadge, QuestionPicture, RichText } from '@teneffus/ui/questions';
import { KeyFold } from '../detail/key-fold';

@Component({
  selector: 'tf-quiz-key',
  imports: [AnswerText, ChoiceBadge, KeyFold, QuestionPicture, RichText, TranslocoPipe],
  template: `
    <tf-key-fold [lead]="'games.quiz.keyLead' | transloco">
      <ol>
        @for (line of lines(); track line.id) {
          <li data-testid="key-line">
            <span class="number tf-muted">{{ $index + 1 }}</span>
            <div class="question" [lang]="set().language">
              <tf-rich-text class="prompt" [text]="line.prompt" />
              <p class="answer">
                <tf-choice-badge [place]="line.rightPlace" />
                <tf-answer-text [type]="line.type" [answers]="line.answers" [language]="set().language" />
              </p>
              @if (line.explanation) {
                <tf-rich-text class="tf-muted" [text]="line.explanation" />
              }
            </div>
            @if (line.picture) {
              <tf-question-picture [picture]="line.picture" />
            }
          </li>
        }
      </ol>
    </tf-key-fold>
  `,
  styleUrl: './_question-list.scss',
  styles: `
    .answer {
      display: flex;
      align-items: center;
      gap: 8px;
      font-weight: 900;
    }
    @media print {
      ol li {
        padding: 3px 0;
        font-size: 10pt;
        line-height: 1.25;
      }
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizKey {
  readonly set = input.required<PlaySet>();

  protected readonly lines = computed(() =>
    this.set().questions.map((question) => ({
      ...question,
      rightPlace: faceOf(question).choices.findIndex((choice) => question.answers.includes(choice)),
    })),
  );
}
