import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input, linkedSignal, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { HardQuestion, WrongAnswer } from '@teneffus/contracts';
import { QuestionPicture, RichText } from '@teneffus/ui/questions';
import { OpenClass } from '../../classes/open-class';
import { openCorrection, type Correctable } from '../../corrections/correct-dialog';
import { ReportWords } from '../words/report-words';
import { PupilLinks } from './pupil-links';
import { QuestionAnswer } from './question-answer';

@Component({
  selector: 'tf-hard-question-row',
  imports: [MatButton, MatIcon, NgTemplateOutlet, PupilLinks, QuestionAnswer, QuestionPicture, RichText, TranslocoPipe],
  templateUrl: './hard-question-row.html',
  styleUrl: './hard-question-row.scss',
  host: { 'data-testid': 'hard-question' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HardQuestionRow {
  readonly question = input.required<HardQuestion>();
  readonly isOfClass = input.required<boolean>();
  readonly corrected = output();

  private readonly dialog = inject(MatDialog);
  protected readonly open = inject(OpenClass);
  protected readonly words = inject(ReportWords);

  /** The wrong answer whose pupils are listed. */
  protected readonly opened = linkedSignal({ source: this.question, computation: (): WrongAnswer | null => null });

  protected correct(source: Correctable['source']): void {
    openCorrection(this.dialog, { ...this.question(), source }).subscribe(() => this.corrected.emit());
  }
}
