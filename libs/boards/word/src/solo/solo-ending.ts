import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { SoloResult } from '@teneffus/games/word/solo';
import type { Language } from '@teneffus/questions';
import { Confetti, Icon } from '@teneffus/ui';
import { RichText } from '@teneffus/ui/questions';
import { SoloScore } from '../ceremony/solo-score';
import { WordChip } from '../word-chip';

/** Her score, beside every word with its clue and what she made of it. */
@Component({
  selector: 'tf-word-solo-ending',
  imports: [Confetti, Icon, RichText, SoloScore, TranslocoPipe, WordChip],
  templateUrl: './solo-ending.html',
  styleUrl: './solo-ending.scss',
  host: { 'data-testid': 'ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloEnding {
  readonly result = input.required<SoloResult>();
  readonly language = input.required<Language>();
  readonly leaveText = input.required<string>();

  readonly restarted = output();
  readonly left = output();
}
