import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { FoundQuestion } from '@teneffus/contracts';
import { AnswerText, QuestionPicture, RichText } from '@teneffus/ui/questions';

@Component({
  selector: 'tf-found-row',
  imports: [AnswerText, MatIcon, QuestionPicture, RichText, RouterLink, TranslocoPipe],
  template: `
    @let set = found().set;
    @let question = found().question;
    <div class="said" [lang]="set.language">
      <tf-rich-text [text]="question.prompt" />
      <div class="answers">
        <span class="right">
          <mat-icon>check</mat-icon>
          <tf-answer-text [type]="question.type" [answers]="question.answers" [language]="set.language" />
        </span>
        @for (choice of question.type === 'choice' ? question.choices : []; track $index) {
          @if (!question.answers.includes(choice)) {
            <tf-rich-text class="tf-muted" [text]="choice" />
          }
        }
      </div>
    </div>
    @if (question.picture; as picture) {
      <tf-question-picture fills [picture]="picture" />
    }
    <div class="source">
      <a [routerLink]="['/sets', set.id]">{{ set.title }}</a>
      <small class="tf-muted">{{ 'bank.types.' + question.type | transloco }}</small>
    </div>
  `,
  styles: `
    :host,
    .answers {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 2px 18px;
    }
    .said {
      flex: 1 1 280px;
      font-weight: 700;
    }
    .answers {
      font-size: 15px;
      font-weight: 500;
    }
    .right {
      display: flex;
      align-items: center;
      gap: 2px;
      color: #0b5c34;
      font-weight: 700;
    }
    mat-icon {
      flex: none;
    }
    tf-question-picture {
      width: 80px;
      height: 56px;
    }
    .source {
      flex: 0 1 230px;
      font-size: 14px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FoundRow {
  readonly found = input.required<FoundQuestion>();
}
