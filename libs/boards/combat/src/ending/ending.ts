import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatSummary } from '@teneffus/games/combat';
import type { Fact } from '@teneffus/questions/arithmetic';
import { Autofocus, Confetti, Icon } from '@teneffus/ui';
import { Sum } from '../question/sum';
import { Hero } from '../scenery/hero';
import { Scenery } from '../scenery/scenery';

/** How a run went. What it contains stands beside that. */
@Component({
  selector: 'tf-ending',
  imports: [Autofocus, Confetti, Hero, Icon, Scenery, Sum, TranslocoPipe],
  templateUrl: './ending.html',
  styleUrl: './ending.scss',
  host: { 'data-testid': 'ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ending {
  readonly summary = input.required<CombatSummary>();
  /** The sums to practise. */
  readonly facts = input<readonly Fact[]>([]);
  /** The key of the text on the way out. */
  readonly leaveText = input('battle.ending.menu');
  /** How the keys begin of the texts that head each kind of ending. */
  readonly headings = input('battle.ending.');
  readonly continued = output();
  readonly left = output();

  protected readonly accuracy = computed(() => Math.round((100 * this.summary().right) / (this.summary().asked || 1)));
}
