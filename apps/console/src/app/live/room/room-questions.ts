import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RoomDetail, RoomQuestion } from '@teneffus/contracts';
import { factOf } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { AnswerText, RichText } from '@teneffus/ui/questions';
import { ShareBar } from '../../assignments/share-bar';
import { factAnswerText, factText } from '../../reports/words/fact-text';
import { LocalPercentPipe } from '../../shared/local-format';

/** How the room did on each question, with the commonest mistake. */
@Component({
  selector: 'tf-room-questions',
  imports: [AnswerText, LocalPercentPipe, NgTemplateOutlet, RichText, ShareBar, TranslocoPipe],
  templateUrl: './room-questions.html',
  styleUrl: './_results.scss',
  styles: `
    tf-share-bar {
      width: 88px;
      margin: 2px 0 2px auto;
    }
    .hard {
      --mat-sys-primary: var(--tf-red-deep);

      color: var(--tf-red-deep);
    }
    .prompt {
      font-weight: 700;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomQuestions {
  readonly room = input.required<RoomDetail>();

  private readonly language = inject(LanguageChoice).current;

  protected prompt({ source, questionId }: RoomQuestion): string {
    return source?.content.prompt ?? factText(questionId, this.language());
  }

  protected sumAnswer({ questionId }: RoomQuestion, given = factOf(questionId).answer): string {
    return factAnswerText(given, this.language());
  }

  /** In whole per cent. */
  protected shareRight({ right, answered }: { right: number; answered: number }): number {
    return Math.round((100 * right) / answered) / 100;
  }
}
