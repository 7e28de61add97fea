import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { leftOf, type Tally } from '@teneffus/games/match3';
import { goalBonusWith, type RacerView } from '@teneffus/games/match3/race';
import { LiveWords } from '@teneffus/ui/live';
import { GoalChip } from '../../hud/goal-chip';
import { RaceClock } from '../race-clock';

const FEW_MOVES = 3;

@Component({
  selector: 'tf-racer-hud',
  imports: [GoalChip, RaceClock, TranslocoPipe],
  template: `
    @let race = view();
    <section class="place" [class.leading]="race.place?.rank === 1">
      <h2>{{ 'race.place' | transloco }}</h2>
      <div role="status" data-testid="race-place">
        @for (rank of race.place ? [race.place.rank] : []; track rank) {
          <b
            >{{ rank }}<small>/{{ race.place?.of }}</small></b
          >
        } @empty {
          <b>–</b>
        }
      </div>
    </section>
    <section class="score">
      <h2>{{ 'candy.score' | transloco }}</h2>
      <b data-testid="score">{{ words.number(tally().score) }}</b>
    </section>
    <section [class.few]="race.play.movesLeft <= fewMoves">
      <h2>{{ 'candy.moves' | transloco }}</h2>
      <b data-testid="moves">{{ race.play.movesLeft }}</b>
    </section>
    @if (race.endsAtMs !== null) {
      <section>
        <h2>{{ 'race.time' | transloco }}</h2>
        <tf-race-clock [startsAtMs]="race.startsAtMs" [endsAtMs]="race.endsAtMs" [clockMs]="clockMs()" />
      </section>
    }
    <section class="goals">
      <h2>{{ 'candy.goals' | transloco }}</h2>
      <div>
        @for (goal of race.level.goals; track $index) {
          <tf-goal-chip [goal]="goal" [left]="leftOf(goal, tally())" />
        }
      </div>
      @if (!race.play.hasMetGoals) {
        <em
          ><span class="tf-unseen">{{ 'race.goalBonus' | transloco }}</span> +{{ words.number(bonus()) }}</em
        >
      }
    </section>
  `,
  styleUrl: './racer-hud.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacerHud {
  readonly view = input.required<RacerView>();
  /** As far as the cascade has been shown. */
  readonly tally = input.required<Tally>();
  readonly clockMs = input.required<number>();

  protected readonly words = inject(LiveWords);
  protected readonly leftOf = leftOf;
  protected readonly fewMoves = FEW_MOVES;
  /** If her next swap met the goals. */
  protected readonly bonus = computed(() => goalBonusWith(Math.max(0, this.view().play.movesLeft - 1)));
}
