import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { SHAPE_LENGTHS, type WordLengths } from '@teneffus/games/word';
import { barsOf, fullGamesIn, WORDS_PER_LENGTH } from './length-bars';

/** How many words of each length the set has, and what that is enough for. */
@Component({
  selector: 'tf-word-report',
  imports: [MatIcon, TranslocoPipe],
  templateUrl: './word-report.html',
  styleUrl: './word-report.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordReport {
  readonly lengths = input.required<WordLengths>();

  protected readonly bars = computed(() => barsOf(this.lengths()));
  protected readonly fullGames = computed(() => fullGamesIn(this.lengths()));
  protected readonly scarceLengths = computed(() =>
    SHAPE_LENGTHS.filter((length) => (this.lengths()[length] ?? 0) < WORDS_PER_LENGTH).join(', '),
  );
}
