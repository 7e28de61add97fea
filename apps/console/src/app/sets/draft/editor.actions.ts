import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import type { QuestionSet, SetDraft, SetSummary } from '@teneffus/contracts';
import type { Question } from '@teneffus/questions';
import type { BulkEdit } from './bulk-edits';
import type { Changes, Details } from './changes';
import type { Side } from './merge';
import type { Cell, RowTexts } from './rows';

export const EditorPageActions = createActionGroup({
  source: 'Set Editor Page',
  events: {
    opened: props<{ id: string }>(),
    openedBlank: props<{ blank: SetDraft }>(),
    closed: emptyProps(),
    detailsEdited: props<{ details: Partial<Details> }>(),
    rowsImported: props<{ rows: Question[] }>(),
    newsRead: emptyProps(),
    saveRequested: emptyProps(),
    sideChosen: props<{ winner: Side }>(),
    copyChosen: props<{ title: string }>(),
  },
});

/** New rows get their ids from the action, so that the reducer stays pure. */
export const GridActions = createActionGroup({
  source: 'Set Grid',
  events: {
    cellTyped: props<{ cell: Cell; text: string; newId: string }>(),
    rowsPasted: props<{ row: number; rows: Question[] }>(),
    columnPasted: props<{ cell: Cell; texts: RowTexts[]; idPrefix: string }>(),
    rowInserted: props<{ row: number; newId: string }>(),
    rowsDeleted: props<{ ids: string[] }>(),
    rowsDropped: props<{ ids: string[]; gap: number }>(),
    rowsNudged: props<{ ids: string[]; direction: 'up' | 'down'; cell: Cell }>(),
    rowsEdited: props<{ ids: string[]; edit: BulkEdit }>(),
    rowsSelected: props<{ ids: string[] }>(),
    undoPressed: emptyProps(),
    redoPressed: emptyProps(),
  },
});

export const FormActions = createActionGroup({
  source: 'Question Form',
  events: {
    /** A question with a new id goes to the end. Keystrokes with the same `typingIn` undo as one. */
    edited: props<{ question: Question; typingIn?: string }>(),
  },
});

export const EditorApiActions = createActionGroup({
  source: 'Set Editor API',
  events: {
    loaded: props<{ set: QuestionSet; kept: Changes[] }>(),
    blankPrepared: props<{ blank: SetDraft; kept: Changes[] }>(),
    loadFailed: props<{ failure: ApiFailure }>(),
    saveStarted: props<{ draft: SetDraft; over: SetSummary | null }>(),
    saved: props<{ draft: SetDraft; summary: SetSummary }>(),
    saveFailed: props<{ draft: SetDraft; failure: ApiFailure }>(),
    newerRevisionFound: props<{ set: QuestionSet }>(),
  },
});
