import { createReducer, on } from '@ngrx/store';
import type { SetDraft } from '@teneffus/contracts';
import { MAX_QUESTIONS_PER_SET, type Question } from '@teneffus/questions';
import { applyEdit } from './bulk-edits';
import { EditorPageActions, FormActions, GridActions } from './editor.actions';
import { closedEditor, draftIn, isReadOnly, type EditorState } from './editor.state';
import { record, redo, undo } from './history';
import { blankRow, insertRows, moveRows, nudgeRows, overwriteRows, withTyped, type Cell } from './rows';

const rowsIn = (state: EditorState) => draftIn(state).questions;
const answerAt = (row: number): Cell => ({ row, column: 'answer' });
const isLocked = (state: EditorState) => isReadOnly(state) || state.conflict !== null;

function edit(state: EditorState, change: Partial<SetDraft>, cell: Cell | null, typingIn?: string): EditorState {
  if (isLocked(state)) return state;
  return { ...state, history: record(state.history, { draft: { ...draftIn(state), ...change }, cell }, typingIn) };
}

/** An edit of whole rows, after which the cursor goes to `cell`. */
function rearrange(state: EditorState, questions: Question[], cell: Cell, selectedIds: string[] = []): EditorState {
  const before = rowsIn(state);
  const isSame = questions.length === before.length && questions.every((row, index) => row === before[index]);
  const overflows = questions.length > Math.max(before.length, MAX_QUESTIONS_PER_SET);
  if (isSame || overflows || isLocked(state)) return state;
  return { ...edit(state, { questions }, cell), soughtCell: cell, selectedIds };
}

/** Puts the row at the cell's index, which may be just past the end. */
function write(state: EditorState, row: Question, cell: Cell, typingIn?: string): EditorState {
  const rows = rowsIn(state);
  if (row === rows[cell.row] || cell.row >= Math.max(rows.length, MAX_QUESTIONS_PER_SET)) return state;
  const questions = rows.slice(0, cell.row).concat(row, rows.slice(cell.row + 1));
  return edit(state, { questions }, cell, typingIn && `${row.id} ${typingIn}`);
}

function firstIndexOf(rows: Question[], ids: ReadonlySet<string>): number {
  return rows.findIndex(({ id }) => ids.has(id));
}

function travel(state: EditorState, history: EditorState['history'], cell: Cell | null): EditorState {
  if (history === state.history || isLocked(state)) return state;
  return { ...state, history, selectedIds: [], soughtCell: cell && { ...cell } };
}

/** What she does to the draft. */
export const editsReducer = createReducer(
  closedEditor,
  on(EditorPageActions.detailsEdited, (state, { details }) =>
    edit(state, details, null, details.title === undefined ? undefined : 'title'),
  ),
  on(GridActions.cellTyped, (state, { cell, text, newId }) => {
    const row = withTyped(rowsIn(state)[cell.row] ?? blankRow(newId), cell.column, text, draftIn(state).language);
    return write(state, row, cell, cell.column);
  }),
  on(FormActions.edited, (state, { question, typingIn }) => {
    const row = rowsIn(state).findIndex(({ id }) => id === question.id);
    return write(state, question, { row: row < 0 ? rowsIn(state).length : row, column: 'prompt' }, typingIn);
  }),
  on(GridActions.rowsEdited, (state, { ids, edit: bulkEdit }) => {
    const chosen = new Set(ids);
    const { questions: before, language } = draftIn(state);
    const questions = before.map((row) => (chosen.has(row.id) ? applyEdit(row, bulkEdit, language) : row));
    const first = questions.findIndex((row, index) => row !== before[index]);
    return first < 0 ? state : edit(state, { questions }, answerAt(first));
  }),
  on(GridActions.rowsPasted, (state, { row, rows }) =>
    rearrange(state, insertRows(rowsIn(state), row, rows), answerAt(row + rows.length)),
  ),
  on(GridActions.columnPasted, (state, { cell, texts, idPrefix }) =>
    rearrange(state, overwriteRows(draftIn(state), cell.row, texts, idPrefix), cell),
  ),
  on(EditorPageActions.rowsImported, (state, { rows }) =>
    rearrange(state, rowsIn(state).concat(rows), answerAt(rowsIn(state).length)),
  ),
  on(GridActions.rowInserted, (state, { row, newId }) => {
    const rows = rowsIn(state);
    return rearrange(state, rows.slice(0, row).concat(blankRow(newId), rows.slice(row)), answerAt(row));
  }),
  on(GridActions.rowsDeleted, (state, { ids }) => {
    const doomed = new Set(ids);
    const left = rowsIn(state).filter(({ id }) => !doomed.has(id));
    return rearrange(state, left, answerAt(firstIndexOf(rowsIn(state), doomed)));
  }),
  on(GridActions.rowsDropped, (state, { ids, gap }) => {
    const dragged = new Set(ids);
    const rows = moveRows(rowsIn(state), dragged, gap);
    return rearrange(state, rows, answerAt(firstIndexOf(rows, dragged)), state.selectedIds);
  }),
  on(GridActions.rowsNudged, (state, { ids, direction, cell }) => {
    const nudged = new Set(ids);
    const rows = nudgeRows(rowsIn(state), nudged, direction);
    return rearrange(state, rows, { ...cell, row: firstIndexOf(rows, nudged) }, state.selectedIds);
  }),
  on(GridActions.rowsSelected, (state, { ids }): EditorState => ({ ...state, selectedIds: ids })),
  on(GridActions.undoPressed, (state) => travel(state, undo(state.history), state.history.present.cell)),
  on(GridActions.redoPressed, (state) => travel(state, redo(state.history), state.history.future[0]?.cell ?? null)),
);
