import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { MAX_TITLE_LENGTH, type SetDetails, type SetSummary } from '@teneffus/contracts';
import { cleanLine } from '@teneffus/questions';
import { Notice } from '../../shared/notice';
import { EditorPageActions } from '../draft/editor.actions';
import { selectDraft, selectReadOnly, selectReview, selectSummary } from '../draft/editor.feature';
import { prepareQuery } from '../play/prepare-query';
import { SetMenu } from '../set-menu';
import { SetMenuActions } from '../set.actions';
import { SetFacets } from './set-facets';

/** The set's name and details, and what can be done with it as a whole. */
@Component({
  selector: 'tf-editor-header',
  imports: [MatButton, MatIcon, MatIconButton, Notice, RouterLink, SetFacets, SetMenu, TranslocoPipe],
  templateUrl: './editor-header.html',
  styleUrl: './editor-header.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorHeader {
  private readonly store = inject(Store);
  private readonly review = this.store.selectSignal(selectReview);

  protected readonly draft = this.store.selectSignal(selectDraft);
  protected readonly summary = this.store.selectSignal(selectSummary);
  protected readonly readOnly = this.store.selectSignal(selectReadOnly);
  /** The board game that takes more of the set. */
  protected readonly boardGame = computed(() => {
    const { words, cards } = this.review();
    if (cards.count > words.count) return 'quiz';
    return words.count > 0 ? 'word' : null;
  });
  protected readonly prepareQuery = prepareQuery;
  protected readonly maxTitleLength = MAX_TITLE_LENGTH;

  /** A set always has a name: while the field is empty, the last one stands. */
  protected rename(title: string): void {
    if (cleanLine(title) !== '') this.edit({ title });
  }

  protected edit(details: Partial<SetDetails>): void {
    this.store.dispatch(EditorPageActions.detailsEdited({ details }));
  }

  protected copy(set: SetSummary): void {
    this.store.dispatch(SetMenuActions.copyChosen({ set }));
  }

  protected restore(set: SetSummary): void {
    this.store.dispatch(SetMenuActions.restoreChosen({ set }));
  }
}
