import { inject, Injectable } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import type { Language, QuestionContent } from '@teneffus/questions';
import { firstValueFrom } from 'rxjs';
import { ImportDialog, type ImportDialogData } from './import-dialog';
import { QUESTION_PROFILE } from './question-profile';

@Injectable({ providedIn: 'root' })
export class QuestionImport {
  private readonly dialog = inject(MatDialog);

  /**
   * Lets her choose a file or paste a list, and correct it in a preview. Null when she gives up.
   * `questions` are the rows of the set that she adds to, whose repeats the preview points out.
   */
  async pick(language: Language, questions: readonly QuestionContent[] = []): Promise<QuestionContent[] | null> {
    const dialog = this.dialog.open<ImportDialog, ImportDialogData, QuestionContent[] | ''>(ImportDialog, {
      data: { profile: { ...QUESTION_PROFILE, target: { set: { language, questions } } }, language },
      width: '1000px',
      maxWidth: 'calc(100vw - 24px)',
    });
    return (await firstValueFrom(dialog.afterClosed())) || null;
  }
}
