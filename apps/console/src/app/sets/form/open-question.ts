import { computed, inject, Injectable, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import type { Question, QuestionContent } from '@teneffus/questions';
import { PictureUpload } from '../../shared/picture-upload';
import { FormActions } from '../draft/editor.actions';
import { selectSummary } from '../draft/editor.feature';
import { blankRow, withChange } from '../draft/rows';
import { GridModel } from '../grid/grid-model';

/** The question in the form. Each edit goes straight into the draft, so it is saved and undone like the grid's. */
@Injectable()
export class OpenQuestion {
  private readonly store = inject(Store);
  private readonly model = inject(GridModel);
  private readonly pictures = inject(PictureUpload);
  private readonly summary = this.store.selectSignal(selectSummary);
  private readonly lastUpload = signal<{ id: string; failure: ApiFailure | null } | null>(null);

  readonly language = this.model.language;
  /** -1 once another tab has deleted it. */
  readonly index = computed(() => this.model.cursor()?.row ?? -1);
  readonly question = computed(() => this.model.shownRows()[this.index()] ?? blankRow(''));
  /** Null unless a picture for this question is on its way, or was refused. */
  readonly upload = computed(() => (this.lastUpload()?.id === this.question().id ? this.lastUpload() : null));

  /** `typingIn` names the field, so that its keystrokes undo as one. */
  change(change: Partial<QuestionContent>, typingIn?: string): void {
    this.replace(withChange(this.question(), change), typingIn);
  }

  replace(question: Question, typingIn?: string): void {
    this.store.dispatch(FormActions.edited({ question, typingIn }));
  }

  /** She may type on, or go to another question, while it is sent. */
  async attach(file: Blob): Promise<void> {
    const [{ id }, setId] = [this.question(), this.summary()?.id];
    this.lastUpload.set({ id, failure: null });
    try {
      const picture = { id: await this.pictures.store(file), alt: '' };
      const row = this.model.shownRows().find((shown) => shown.id === id);
      if (row && (!setId || setId === this.summary()?.id)) this.replace(withChange(row, { picture }));
      this.lastUpload.update((upload) => (upload?.id === id ? null : upload));
    } catch (failure) {
      this.lastUpload.set({ id, failure: failure as ApiFailure });
    }
  }
}
