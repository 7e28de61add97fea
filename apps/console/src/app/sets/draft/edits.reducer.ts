import { createReducer, on } from '@ngrx/store';
import type { SetDraft } from '@teneffus/contracts';
import { MAX_QUESTIONS_PER_SET, type Question } from '@teneffus/questions';
import { EditorPageActions, GridActions } from './editor.actions';
import { closedEditor, draftIn, isReadOnly, type EditorState } from './editor.state';
import { record, redo, undo } from './history';
import { blankRow, insertRows, moveRows, nudgeRows, overwriteRows, withTexts, type Cell } from './rows';

const rowsIn = (state: EditorState) => draftIn(state).questions;
const wordAt = (row: number): Cell => ({ row, column: 'word' });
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
    const rows = rowsIn(state);
    const row = withTexts(rows[cell.row] ?? blankRow(newId), { [cell.column]: text });
    const questions = rows.slice(0, cell.row).concat(row, rows.slice(cell.row + 1));
    return edit(state, { questions }, cell, `${row.id} ${cell.column}`);
  }),
  on(GridActions.rowsPasted, (state, { row, rows }) =>
    rearrange(state, insertRows(rowsIn(state), row, rows), wordAt(row + rows.length)),
  ),
  on(GridActions.columnPasted, (state, { cell, texts, idPrefix }) =>
    rearrange(state, overwriteRows(rowsIn(state), cell.row, texts, idPrefix), cell),
  ),
  on(EditorPageActions.rowsImported, (state, { rows }) =>
    rearrange(state, rowsIn(state).concat(rows), wordAt(rowsIn(state).length)),
  ),
  on(GridActions.rowInserted, (state, { row, newId }) => {
    const rows = rowsIn(state);
    return rearrange(state, rows.slice(0, row).concat(blankRow(newId), rows.slice(row)), wordAt(row));
  }),
  on(GridActions.rowsDeleted, (state, { ids }) => {
    const doomed = new Set(ids);
    const left = rowsIn(state).filter(({ id }) => !doomed.has(id));
    return rearrange(state, left, wordAt(firstIndexOf(rowsIn(state), doomed)));
  }),
  on(GridActions.rowsDropped, (state, { ids, gap }) => {
    const dragged = new Set(ids);
    const rows = moveRows(rowsIn(state), dragged, gap);
    return rearrange(state, rows, wordAt(firstIndexOf(rows, dragged)), state.selectedIds);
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
