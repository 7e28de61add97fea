import { createFeature, createSelector, type Action } from '@ngrx/store';
import type { FailureCode } from '@teneffus/client';
import { MAX_QUESTIONS_PER_SET } from '@teneffus/questions';
import { closedEditor, draftIn, isDirty, isReadOnly, type EditorState } from './editor.state';
import { editsReducer } from './edits.reducer';
import { reviewRows } from './review';
import { savingReducer } from './saving.reducer';

export const editorFeature = createFeature({
  name: 'setEditor',
  reducer: (state: EditorState = closedEditor, action: Action) => savingReducer(editsReducer(state, action), action),
});

export const {
  selectSetEditorState: selectEditor,
  selectConflict,
  selectHistory,
  selectNews,
  selectSaveFailure,
  selectSelectedIds,
  selectSoughtCell,
  selectSummary,
} = editorFeature;

export const selectDraft = createSelector(selectEditor, draftIn);
export const selectRows = createSelector(selectDraft, ({ questions }) => questions);
export const selectLanguage = createSelector(selectDraft, ({ language }) => language);
export const selectReview = createSelector(selectRows, selectLanguage, reviewRows);
export const selectReadOnly = createSelector(selectEditor, isReadOnly);

/** What the server would refuse, so that there is no use in sending it. */
export const selectObstacle = createSelector(selectRows, selectReview, (rows, { tooLong }) => {
  if (rows.length > MAX_QUESTIONS_PER_SET)
    return { code: 'tooManyRows', row: MAX_QUESTIONS_PER_SET, column: 'answer' } as const;
  return tooLong && ({ code: 'tooLong', ...tooLong } as const);
});

/** Trying again at every pause in her typing would only bring the sign-in dialog back. */
const LASTING: readonly FailureCode[] = [
  'not-signed-in',
  'csrf-refused',
  'account-disabled',
  'set-deleted',
  'not-found',
];

/** `held` needs something from her first, while `failed` may mend itself. */
export type SaveStatus = 'blank' | 'saved' | 'waiting' | 'saving' | 'failed' | 'held';

export const selectSaveStatus = createSelector(selectEditor, selectObstacle, (state, obstacle): SaveStatus => {
  if (state.conflict) return 'held';
  if (state.saving) return 'saving';
  if (!isDirty(state)) return state.summary ? 'saved' : 'blank';
  if (obstacle || isReadOnly(state)) return 'held';
  if (!state.saveFailure) return 'waiting';
  return LASTING.includes(state.saveFailure.code) ? 'held' : 'failed';
});
