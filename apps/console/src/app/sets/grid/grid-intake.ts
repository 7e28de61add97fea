import { inject, Injectable } from '@angular/core';
import { Store, type Action } from '@ngrx/store';
import { randomId } from '@teneffus/client';
import { guessLanguage } from '@teneffus/formats';
import type { Question } from '@teneffus/questions';
import { QuestionImport } from '../../import/question-import';
import { Notifier } from '../../shared/notifier';
import { pastedAnswers } from '../draft/answers';
import { EditorPageActions, GridActions } from '../draft/editor.actions';
import { isBlank, type Cell, type RowTexts } from '../draft/rows';
import { withNewIds } from '../with-new-ids';
import { GridModel } from './grid-model';
import type { Paste } from './read-paste';

/** Takes in many rows at once, from the clipboard or a file, and says what became of them. */
@Injectable()
export class GridIntake {
  private readonly store = inject(Store);
  private readonly notifier = inject(Notifier);
  private readonly questionImport = inject(QuestionImport);
  private readonly model = inject(GridModel);

  paste(paste: Exclude<Paste, { kind: 'text' }>, cell: Cell): void {
    if (paste.kind === 'tooLarge') return this.notifier.show('sets.grid.pasteTooLarge');
    if (paste.kind === 'doubtful') return void this.importQuestions(paste.text);
    const wasEmpty = this.model.rows().every(isBlank);
    if (paste.kind === 'column') this.pasteColumn(paste.texts, cell);
    else this.pasteRows(withNewIds(paste.questions), cell.row);

    // Under Turkish, an English list would reach the board as WİRE and FİSH.
    const language = wasEmpty ? guessLanguage(this.model.rows()) : undefined;
    if (language && language !== this.model.language())
      this.store.dispatch(EditorPageActions.detailsEdited({ details: { language } }));
  }

  async importQuestions(pasted?: string): Promise<void> {
    const rows = withNewIds((await this.questionImport.pick(this.model.language(), this.model.rows(), pasted)) ?? []);
    if (rows.length > 0 && this.add(EditorPageActions.rowsImported({ rows }))) {
      this.notifier.show('sets.grid.rowsAdded', { count: rows.length });
    }
  }

  private pasteRows(rows: Question[], row: number): void {
    if (rows.length === 0) this.notifier.show('sets.grid.onlyHeader');
    else if (this.add(GridActions.rowsPasted({ row, rows })))
      this.notifier.show('sets.grid.rowsPasted', { count: rows.length });
  }

  private pasteColumn(texts: RowTexts[], cell: Cell): void {
    const passedOver = texts.filter(({ answer }, offset) => {
      const row = this.model.rows()[cell.row + offset];
      return row && answer !== undefined && !pastedAnswers(row, answer, this.model.language());
    }).length;
    const action = GridActions.columnPasted({ cell, texts, idPrefix: randomId() });
    if (passedOver < texts.length && !this.add(action)) return;
    if (passedOver > 0) this.notifier.show('sets.grid.answersKept', { count: passedOver });
    else this.notifier.show('sets.grid.rowsPasted', { count: texts.length });
  }

  /** The reducer leaves the rows as they were when the new ones would not fit. */
  private add(action: Action): boolean {
    const before = this.model.rows();
    this.store.dispatch(action);
    const fitted = this.model.rows() !== before;
    if (!fitted) this.notifier.show('sets.grid.full');
    return fitted;
  }
}
