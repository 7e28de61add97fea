import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordResult } from '@teneffus/games/word';
import type { Language } from '@teneffus/questions';
import { Confetti, Icon, ScreenButtons } from '@teneffus/ui';
import { Podium } from '@teneffus/ui/teams';
import { WordChip } from '../word-chip';
import { SoloScore } from './solo-score';
import { StandingFacts } from './standing-facts';

@Component({
  selector: 'tf-word-ceremony',
  imports: [Confetti, Icon, Podium, ScreenButtons, SoloScore, StandingFacts, TranslocoPipe, WordChip],
  templateUrl: './ceremony.html',
  styleUrl: './ceremony.scss',
  host: { 'data-testid': 'ceremony' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ceremony {
  readonly result = input.required<WordResult>();
  readonly teamNames = input.required<readonly string[]>();
  readonly language = input.required<Language>();
  readonly canFlip = input.required<boolean>();

  readonly flipped = output();
  readonly left = output();

  protected readonly headline = computed(() => {
    const [first, second] = this.result().standings;
    if (!first || !second) return { key: 'wordBoard.ceremony.title' };
    if (second.rank === 1) return { key: 'wordBoard.ceremony.draw' };
    return { key: 'wordBoard.ceremony.winner', name: this.teamNames()[first.seat] };
  });

  /** A team whose turn never came has no place, unless that would leave the winner alone. */
  protected readonly onPodium = computed(() =>
    this.result().standings.filter(({ wordsPlayed }, place) => wordsPlayed > 0 || place < 2),
  );

  protected readonly hasTieBreak = computed(() => {
    const played = this.result().standings.filter(({ wordsPlayed }) => wordsPlayed > 0);
    return played.some(
      ({ score, rank }, place) => score === played[place - 1]?.score && rank !== played[place - 1]?.rank,
    );
  });
}
