import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { Assigner } from '../../assignments/assigner';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notifier } from '../../shared/notifier';
import { selectReview, selectSummary } from '../draft/editor.feature';
import type { Cell } from '../draft/rows';
import { saveNow } from '../draft/save-now';
import { LeftOut } from './left-out';
import { PracticeDialog } from './practice-dialog';
import { prepareQuery, type BoardGame } from './prepare-query';
import { WordReport } from './word-report';

/** Which games the set suits, how to start each, and why a question is left out of one. */
@Component({
  selector: 'tf-play-panel',
  imports: [LeftOut, LocalNumberPipe, MatButton, MatIcon, RouterLink, TranslocoPipe, WordReport],
  templateUrl: './play-panel.html',
  styleUrl: './play-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPanel {
  private readonly store = inject<Store>(Store);
  private readonly dialog = inject(MatDialog);
  private readonly assigner = inject(Assigner);
  private readonly notifier = inject(Notifier);
  private readonly summary = this.store.selectSignal(selectSummary);

  readonly sought = output<Cell>();

  protected readonly review = this.store.selectSignal(selectReview);
  protected readonly prepareQuery = prepareQuery;
  /** Null while there is nothing on the server to play. */
  protected readonly setId = computed(() => {
    const set = this.summary();
    return set && !set.deletedAt && this.review().any.count > 0 ? set.id : null;
  });
  protected readonly boardGames = computed(() => [
    { name: 'word' as const, fit: this.review().words },
    { name: 'quiz' as const, fit: this.review().cards },
  ]);

  private readonly isWordList = computed(() => this.review().isWordList);
  protected readonly unfolded = linkedSignal((): BoardGame | null => (this.isWordList() ? 'word' : null));

  protected fitText(count: number): string {
    if (count === this.review().any.count) return 'sets.play.fits.all';
    return count > 0 ? 'sets.play.fits.some' : 'sets.play.fits.none';
  }

  /** Pupils get what the server holds, so her last edits go there first. */
  protected assign(setId: string): void {
    saveNow(this.store).subscribe((isSaved) => {
      if (!isSaved) this.notifier.show('sets.play.practice.unsaved');
      void this.assigner.assign({ setId });
    });
  }

  protected openPractice(setId: string): void {
    this.dialog.open(PracticeDialog, { data: setId, width: '38.75rem', maxWidth: '95vw', autoFocus: 'dialog' });
  }
}
