import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { SetSummary } from '@teneffus/contracts';
import { Notice } from '../../shared/notice';
import { DraftKeeper } from '../draft/draft-keeper';
import { EditorPageActions } from '../draft/editor.actions';
import { selectNews, selectObstacle, selectSaveFailure, selectSummary } from '../draft/editor.feature';
import type { Cell } from '../draft/rows';
import { SetMenuActions } from '../set.actions';

/** Why the draft is not saved and what to do about it, or why it changed without her typing. */
@Component({
  selector: 'tf-editor-notices',
  imports: [MatButton, Notice, TranslocoPipe],
  template: `
    @let set = summary();
    @if (obstacle(); as obstacle) {
      <tf-notice tone="error">
        <div class="says">
          <span>{{ 'sets.editor.' + obstacle.code | transloco: { number: obstacle.row + 1 } }}</span>
          <button matButton (click)="sought.emit({ row: obstacle.row, column: obstacle.column })">
            {{ 'sets.editor.goToRow' | transloco }}
          </button>
        </div>
      </tf-notice>
    } @else if (failure(); as failure) {
      <tf-notice tone="error">
        <div class="says">
          <span>
            {{ 'errors.' + failure.code | transloco }}
            <strong>{{ (atRisk() ? 'sets.editor.notKept' : 'sets.editor.kept') | transloco }}</strong>
          </span>
          @if (set && failure.code === 'set-deleted') {
            <button matButton (click)="restore(set)">{{ 'sets.restore' | transloco }}</button>
          } @else if (failure.code === 'not-signed-in') {
            <button matButton (click)="retry()">{{ 'signIn.submit' | transloco }}</button>
          } @else {
            <button matButton (click)="retry()">{{ 'common.retry' | transloco }}</button>
          }
        </div>
      </tf-notice>
    } @else if (news(); as news) {
      <tf-notice>
        <div class="says">
          <span>{{ 'sets.editor.' + news | transloco }}</span>
          <button matButton (click)="dismiss()">{{ 'common.close' | transloco }}</button>
        </div>
      </tf-notice>
    }
  `,
  styles: `
    @use 'notice';
    @include notice.with-buttons;
    tf-notice {
      margin: 0 8px 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorNotices {
  private readonly store = inject(Store);

  readonly sought = output<Cell>();

  protected readonly summary = this.store.selectSignal(selectSummary);
  protected readonly obstacle = this.store.selectSignal(selectObstacle);
  protected readonly failure = this.store.selectSignal(selectSaveFailure);
  protected readonly news = this.store.selectSignal(selectNews);
  protected readonly atRisk = inject(DraftKeeper).atRisk;

  protected retry(): void {
    this.store.dispatch(EditorPageActions.saveRequested());
  }

  protected restore(set: SetSummary): void {
    this.store.dispatch(SetMenuActions.restoreChosen({ set }));
  }

  protected dismiss(): void {
    this.store.dispatch(EditorPageActions.newsRead());
  }
}
