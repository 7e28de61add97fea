import { inject, Injectable } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { MAX_QUESTIONS_PER_SET, type Language, type QuestionContent } from '@teneffus/questions';
import { firstValueFrom } from 'rxjs';
import { ImportDialog, type ImportDialogData } from './import-dialog';
import { QUESTION_PROFILE } from './question-profile';

@Injectable({ providedIn: 'root' })
export class QuestionImport {
  private readonly dialog = inject(MatDialog);

  /**
   * Lets her choose a file or paste a list, and correct it in a preview. Null when she gives up.
   * `questions` are the rows of the set that she adds to, whose repeats the preview points out.
   * `pasted` is text that she has pasted elsewhere, to be read at once.
   */
  async pick(
    language: Language,
    questions: readonly QuestionContent[] = [],
    pasted?: string,
  ): Promise<QuestionContent[] | null> {
    const room = MAX_QUESTIONS_PER_SET - questions.filter(({ prompt, answers }) => prompt || answers[0]).length;
    const dialog = this.dialog.open<ImportDialog, ImportDialogData, QuestionContent[] | ''>(ImportDialog, {
      data: { profile: { ...QUESTION_PROFILE, target: { set: { language, questions } } }, language, room, pasted },
      width: '62.5rem',
      maxWidth: 'calc(100vw - 24px)',
    });
    return (await firstValueFrom(dialog.afterClosed())) || null;
  }
}
