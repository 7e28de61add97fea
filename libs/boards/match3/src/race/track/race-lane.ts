import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';
import { Avatar, LiveWords, teamColour } from '@teneffus/ui/live';
import type { NamedLane } from '../named-lanes';

/** A racer who pulls a stick of candy towards the line. */
@Component({
  selector: 'tf-race-lane',
  imports: [Avatar, Icon, TranslocoPipe],
  template: `
    @let racer = lane();
    <div class="who">
      <b [class]="racer.score > 0 ? 'rank-' + racer.rank : ''">{{ racer.score > 0 ? racer.rank : '–' }}</b>
      <span [class.long]="racer.name.length > 11">{{ racer.name }}</span>
    </div>
    <div class="road" aria-hidden="true" [class.running]="racer.movesLeft > 0" [style.--along]="along()">
      <div class="stick"><i></i></div>
      <div class="runner">
        <tf-avatar [seat]="racer.seat" />
        @if (racer.rank === 1 && racer.score > 0) {
          <tf-icon name="crown" />
        }
        @for (gain of gains(); track gain) {
          <em>+{{ words.number(gain.points) }}</em>
        }
      </div>
    </div>
    <div class="tally">
      <strong>{{ words.number(racer.score) }}</strong>
      <small>
        @if (racer.hasMetGoals) {
          <tf-icon name="star" /><span class="tf-unseen">{{ 'race.feat.goal' | transloco }}</span>
        }
        {{ (racer.movesLeft > 0 ? 'race.movesLeft' : 'race.finished') | transloco: { count: racer.movesLeft } }}
      </small>
    </div>
  `,
  styleUrl: './race-lane.scss',
  host: {
    'data-testid': 'lane',
    '[attr.data-rank]': 'lane().rank',
    '[attr.data-score]': 'lane().score',
    '[style.--hue]': 'colour()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceLane {
  readonly lane = input.required<NamedLane>();
  /** From 0 at the start to 1 at the line. */
  readonly along = input.required<number>();

  private readonly score = computed(() => this.lane().score);

  protected readonly words = inject(LiveWords);
  protected readonly colour = computed(() => teamColour(this.lane().seat));
  /** A list of one, so that each is a new element and plays again. */
  protected readonly gains = linkedSignal<number, { points: number }[]>({
    source: this.score,
    computation: (score, before) => (before ? [{ points: score - before.source }] : []),
  });
}
