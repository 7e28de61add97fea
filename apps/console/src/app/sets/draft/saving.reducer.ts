import { createReducer, on } from '@ngrx/store';
import type { QuestionSet, SetDraft, SetSummary } from '@teneffus/contracts';
import { SetsApiActions } from '../set.actions';
import { changesBetween, draftOf, type Changes } from './changes';
import { EditorApiActions, EditorPageActions } from './editor.actions';
import { closedEditor, draftIn, type EditorState } from './editor.state';
import { startHistory } from './history';
import { isSameDraft, merge } from './merge';

const MAX_UNANSWERED = 20;

function summaryOf({ questions, ...summary }: QuestionSet): SetSummary {
  return summary;
}

/** Undo starts afresh: an older step would silently take back what the other side wrote. */
function startFrom(summary: SetSummary | null, saved: SetDraft, edited = saved): EditorState {
  const draft = isSameDraft(saved, edited) ? saved : edited;
  return {
    ...closedEditor,
    phase: 'open',
    summary,
    saved,
    history: startHistory({ draft, cell: null }),
  };
}

function replay(state: EditorState, theirs: QuestionSet, changeLists: Changes[], news: EditorState['news']) {
  const { draft, collisions } = merge(changeLists, theirs, 'mine');
  if (collisions.length > 0) return { ...state, saving: false, conflict: { theirs, changeLists, collisions } };
  const next = startFrom(summaryOf(theirs), draftOf(theirs), draft);
  return { ...next, news: news === 'recovered' && draftIn(next) === next.saved ? null : news };
}

/** What passes between the draft and the server. */
export const savingReducer = createReducer(
  closedEditor,
  on(EditorPageActions.opened, EditorPageActions.openedBlank, (): EditorState => ({
    ...closedEditor,
    phase: 'loading',
  })),
  on(EditorPageActions.closed, () => closedEditor),
  on(EditorApiActions.loadFailed, (state, { failure }): EditorState => ({ ...state, loadFailure: failure })),
  on(EditorApiActions.loaded, (_, { set, kept }) => {
    const opened = startFrom(summaryOf(set), draftOf(set));
    return kept.length > 0 ? replay(opened, set, kept, 'recovered') : opened;
  }),
  on(EditorApiActions.blankPrepared, (_, { blank, kept }): EditorState => {
    const opened = startFrom(null, blank, merge(kept, blank, 'mine').draft);
    return { ...opened, news: draftIn(opened) === blank ? null : 'recovered' };
  }),

  on(EditorPageActions.saveRequested, (state): EditorState => ({ ...state, saveFailure: null })),
  on(EditorApiActions.saveStarted, (state): EditorState => ({ ...state, saving: true })),
  on(EditorApiActions.saved, (state, { draft, summary }): EditorState => ({
    ...state,
    summary,
    saved: draft,
    saving: false,
    saveFailure: null,
    unanswered: [],
  })),
  on(EditorApiActions.saveFailed, (state, { draft, failure }): EditorState => {
    const mayHaveArrived = failure.code === 'offline' && !state.unanswered.includes(draft);
    const unanswered = mayHaveArrived ? [...state.unanswered, draft].slice(0, MAX_UNANSWERED) : state.unanswered;
    return { ...state, saving: false, saveFailure: failure, unanswered };
  }),
  on(EditorApiActions.newerRevisionFound, (state, { set }): EditorState => {
    const ownSave = state.unanswered.find((draft) => isSameDraft(draft, set));
    if (!ownSave) return replay(state, set, [changesBetween(state.saved, draftIn(state))], 'merged');
    return { ...state, summary: summaryOf(set), saved: ownSave, saving: false, saveFailure: null, unanswered: [] };
  }),

  on(EditorPageActions.sideChosen, (state, { winner }) => {
    if (!state.conflict) return state;
    const { theirs, changeLists } = state.conflict;
    return startFrom(summaryOf(theirs), draftOf(theirs), merge(changeLists, theirs, winner).draft);
  }),
  on(EditorPageActions.copyChosen, (state, { title }) => {
    const { conflict } = state;
    const mine = conflict ? merge(conflict.changeLists, conflict.theirs, 'mine').draft : draftIn(state);
    return startFrom(null, closedEditor.saved, { ...mine, title });
  }),

  on(EditorPageActions.newsRead, (state): EditorState => ({ ...state, news: null })),

  // The revision stays: taking a newer one without its rows would let the next save overwrite them.
  on(
    SetsApiActions.sharingChanged,
    SetsApiActions.deleted,
    SetsApiActions.restored,
    (state, { set: { id, shared, deletedAt } }): EditorState => {
      if (state.summary?.id !== id) return state;
      return { ...state, summary: { ...state.summary, shared, deletedAt }, saveFailure: null };
    },
  ),
);
