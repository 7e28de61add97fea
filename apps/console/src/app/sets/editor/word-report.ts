import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { SHAPE_LENGTHS } from '@teneffus/games/word';
import { LocalNumberPipe } from '../../shared/local-format';
import { selectReview } from '../draft/editor.feature';
import type { Cell } from '../draft/rows';
import { GridModel } from '../grid/grid-model';
import { barsOf, fullGamesIn, WORDS_PER_LENGTH } from './length-bars';

/** How many words of each length the set has, what that is enough for, and how many rows add nothing. */
@Component({
  selector: 'tf-word-report',
  imports: [LocalNumberPipe, MatIcon, TranslocoPipe],
  templateUrl: './word-report.html',
  styleUrl: './word-report.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordReport {
  private readonly cursor = inject(GridModel).cursor;

  readonly sought = output<Cell>();

  protected readonly review = inject(Store).selectSignal(selectReview);
  protected readonly bars = computed(() => barsOf(this.review().lengths));
  protected readonly total = computed(() => this.bars().reduce((sum, { count }) => sum + count, 0));
  protected readonly fullGames = computed(() => fullGamesIn(this.review().lengths));
  protected readonly scarceLengths = computed(() =>
    SHAPE_LENGTHS.filter((length) => (this.review().lengths[length] ?? 0) < WORDS_PER_LENGTH).join(', '),
  );

  protected seekNextHint(): void {
    const hints = [...this.review().hints];
    const next = hints.find(([row]) => row > (this.cursor()?.row ?? -1)) ?? hints[0];
    if (next) this.sought.emit({ row: next[0], column: next[1].column });
  }
}
