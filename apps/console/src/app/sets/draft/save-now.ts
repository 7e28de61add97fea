import type { Store } from '@ngrx/store';
import { defer, first, map, of, tap, timeout, type Observable } from 'rxjs';
import { EditorPageActions } from './editor.actions';
import { selectSaveStatus } from './editor.feature';

const PATIENCE_MS = 8000;

/** Saves without the usual pause. Emits once: whether the server now has every edit. */
export function saveNow(store: Store): Observable<boolean> {
  const request = () => store.dispatch(EditorPageActions.saveRequested());
  return defer(() => {
    request();
    return store.select(selectSaveStatus);
  }).pipe(
    // She may have typed on while an earlier save was under way.
    tap((status) => status === 'waiting' && request()),
    first((status) => status !== 'waiting' && status !== 'saving'),
    map((status) => status === 'saved' || status === 'blank'),
    timeout({ first: PATIENCE_MS, with: () => of(false) }),
  );
}
