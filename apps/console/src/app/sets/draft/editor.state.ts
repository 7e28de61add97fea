import type { ApiFailure } from '@teneffus/client';
import type { QuestionSet, SetDraft, SetSummary } from '@teneffus/contracts';
import type { Changes } from './changes';
import { startHistory, type History } from './history';
import type { Collision } from './merge';
import type { Cell } from './rows';

export interface Step {
  draft: SetDraft;
  /** Where the edit that made this draft took place. */
  cell: Cell | null;
}

export interface Conflict {
  theirs: QuestionSet;
  changeLists: Changes[];
  collisions: Collision[];
}

export interface EditorState {
  phase: 'closed' | 'loading' | 'open';
  loadFailure: ApiFailure | null;
  /** Null until a new set's first save. */
  summary: SetSummary | null;
  /** What the server holds at the summary's revision. */
  saved: SetDraft;
  history: History<Step>;
  selectedIds: string[];
  /** A new object each time that the grid should move the cursor. */
  soughtCell: Cell | null;
  saving: boolean;
  saveFailure: ApiFailure | null;
  /** Saves that got no answer. One of them may have arrived. */
  unanswered: SetDraft[];
  conflict: Conflict | null;
  /** Why the draft changed without her typing. */
  news: 'merged' | 'recovered' | null;
}

const EMPTY: SetDraft = { title: '', language: 'tr', grade: null, subject: null, questions: [] };

export const closedEditor: EditorState = {
  phase: 'closed',
  loadFailure: null,
  summary: null,
  saved: EMPTY,
  history: startHistory({ draft: EMPTY, cell: null }),
  selectedIds: [],
  soughtCell: null,
  saving: false,
  saveFailure: null,
  unanswered: [],
  conflict: null,
  news: null,
};

export const draftIn = (state: EditorState): SetDraft => state.history.present.draft;

export function isDirty(state: EditorState): boolean {
  return draftIn(state) !== state.saved || state.unanswered.length > 0;
}

export function isReadOnly({ summary }: Pick<EditorState, 'summary'>): boolean {
  return summary !== null && (summary.origin !== 'mine' || summary.deletedAt !== null);
}
