import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LAYERS, type CombatView } from '@teneffus/games/combat';
import { Autofocus, Confetti, Icon } from '@teneffus/ui';
import { Hero } from '../scenery/hero';
import { Scenery } from '../scenery/scenery';

/** The ten places, and where she stands. What it contains becomes its corner buttons. */
@Component({
  selector: 'tf-world-map',
  imports: [Autofocus, Confetti, Hero, Icon, Scenery, TranslocoPipe],
  templateUrl: './world-map.html',
  styleUrl: './world-map.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorldMap {
  readonly view = input.required<CombatView>();
  /** She has this moment cleared the layer before. */
  readonly isCelebrating = input.required<boolean>();
  readonly entered = output();

  protected readonly layers = LAYERS;
}
