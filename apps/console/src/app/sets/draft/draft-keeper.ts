import { inject, Injectable, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import { randomId } from '@teneffus/client';
import { selectUser } from '../../core/session.state';
import { changesBetween, type Changes } from './changes';
import { selectEditor } from './editor.feature';
import { draftIn, isDirty } from './editor.state';
import { forgetChanges, keepChanges, keyFor, NEW_SET, readKeptChanges } from './kept-changes';

/** Mirrors the open draft's unsaved changes in browser storage. */
@Injectable({ providedIn: 'root' })
export class DraftKeeper {
  private readonly store = inject(Store);
  private readonly editor = this.store.selectSignal(selectEditor);
  private readonly user = this.store.selectSignal(selectUser);
  private readonly refused = signal(false);
  private writerId = randomId();
  /** The entries that the open draft stands for. They go once it is saved, or kept under a newer key. */
  private heldKeys: string[] = [];

  /** True while there are unsaved changes that the browser has no room for. */
  readonly atRisk = this.refused.asReadonly();

  /** Takes over what earlier visits to this set left unsaved. */
  adopt(setId: string): Changes[] {
    const kept = readKeptChanges(this.user()?.id ?? '', setId);
    this.writerId = randomId();
    this.heldKeys = kept.map(({ key }) => key);
    this.refused.set(false);
    return kept.map(({ changes }) => changes);
  }

  /** False when closing the tab now would lose something. */
  keep(): boolean {
    const editor = this.editor();
    const user = this.user();
    if (editor.phase !== 'open' || !user) return true;
    // Recovered changes that collide stay where they are until she has chosen.
    if (editor.conflict && !isDirty(editor)) return true;

    const key = isDirty(editor) ? keyFor(user.id, editor.summary?.id ?? NEW_SET, this.writerId) : null;
    const isSafe = key === null || keepChanges(key, changesBetween(editor.saved, draftIn(editor)));
    if (isSafe) {
      forgetChanges(this.heldKeys.filter((held) => held !== key));
      this.heldKeys = key === null ? [] : [key];
    }
    this.refused.set(!isSafe);
    return isSafe;
  }
}
