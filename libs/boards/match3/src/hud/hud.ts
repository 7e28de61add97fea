import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { leftOf, type Level, type Tally } from '@teneffus/games/match3';
import { Icon } from '@teneffus/ui';
import type { Faces } from '../candy/faces';
import { GoalChip } from './goal-chip';

/** Where the three stars stand on the meter. The score between two of them fills the way between. */
const STAR_PLACES = [0.45, 0.7, 0.95];
const FEW_MOVES = 3;

@Component({
  selector: 'tf-candy-hud',
  imports: [GoalChip, Icon, TranslocoPipe],
  template: `
    <section class="moves" [class.few]="movesLeft() <= fewMoves">
      <h2>{{ 'candy.moves' | transloco }}</h2>
      <b data-testid="moves">{{ movesLeft() }}</b>
    </section>
    <section class="goals">
      <h2>{{ 'candy.goals' | transloco }}</h2>
      <div>
        @for (goal of level().goals; track $index) {
          <tf-goal-chip
            [goal]="goal"
            [left]="leftOf(goal, tally())"
            [face]="goal.type === 'collect' ? faces()(goal.colour) : undefined"
          />
        }
      </div>
    </section>
    <section class="score">
      <h2>{{ 'candy.score' | transloco }}</h2>
      <b data-testid="score">{{ tally().score }}</b>
      <div class="meter">
        <span><i [style.transform]="'translateX(' + (fill() - 1) * 100 + '%)'"></i></span>
        @for (place of starPlaces; track place) {
          <tf-icon name="star" [class.won]="fill() >= place" [style.left.%]="place * 100" />
        }
      </div>
    </section>
  `,
  styleUrl: './hud.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hud {
  readonly level = input.required<Level>();
  readonly tally = input.required<Tally>();
  readonly movesLeft = input.required<number>();
  readonly faces = input.required<Faces>();

  protected readonly leftOf = leftOf;
  protected readonly starPlaces = STAR_PLACES;
  protected readonly fewMoves = FEW_MOVES;
  protected readonly fill = computed(() => {
    const [{ stars }, { score }] = [this.level(), this.tally()];
    const next = stars.findIndex((threshold) => score < threshold);
    if (next < 0) return 1;
    const between = (values: readonly number[]) => [values[next - 1] ?? 0, values[next] ?? 0] as const;
    const [[low, high], [left, right]] = [between(stars), between(STAR_PLACES)];
    return left + ((right - left) * (score - low)) / (high - low);
  });
}
