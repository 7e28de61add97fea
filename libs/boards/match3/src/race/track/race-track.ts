import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { cellsMarked, JELLY, type Goal } from '@teneffus/games/match3';
import type { Feat, TrackView } from '@teneffus/games/match3/race';
import { Sound, tune, wholeSeconds } from '@teneffus/ui';
import { LanguageChoice, useTexts } from '@teneffus/ui/i18n';
import { Avatar, LivePodium } from '@teneffus/ui/live';
import { Candy } from '../../candy/candy';
import { GoalChip } from '../../hud/goal-chip';
import { named } from '../named-lanes';
import { LAST_SECONDS, RaceClock } from '../race-clock';
import { StartLights } from '../start-lights';
import { RACE_TEXTS } from '../texts';
import { Callout } from './callout';
import { layOut } from './layout';
import { RaceLane } from './race-lane';

/** What the class watches, from the start to the podium. */
@Component({
  selector: 'tf-race-track',
  imports: [Avatar, Callout, Candy, GoalChip, LivePodium, RaceClock, RaceLane, StartLights, TranslocoPipe],
  templateUrl: './race-track.html',
  styleUrl: './race-track.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceTrack {
  readonly view = input.required<TrackView>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();
  /** The latest. */
  readonly feat = input.required<Feat | undefined>();
  readonly clockMs = input.required<number>();

  private readonly lanes = computed(() => named(this.view().lanes, this.names()));

  protected readonly language = inject(LanguageChoice).current;
  protected readonly track = computed(() => layOut(this.lanes(), this.view().level.moves));
  protected readonly scorers = computed(() => this.lanes().filter(({ score }) => score > 0));
  protected readonly colours = [0, 1, 2, 3, 4, 5];

  constructor() {
    useTexts(RACE_TEXTS);
    const sound = inject(Sound);
    const secondsLeft = computed(() => {
      const { phase, endsAtMs } = this.view();
      if (phase === 'racing') return Math.max(1, wholeSeconds(endsAtMs - this.clockMs()));
      return phase === 'finish' ? 0 : Infinity;
    });
    effect(() => {
      const left = secondsLeft();
      if (left <= LAST_SECONDS)
        untracked(() => sound.playTones(left > 0 ? tune([12], 35) : tune([19, 16, 12, 24], 120)));
    });
  }

  protected sizeOf(goal: Goal): number {
    return goal.type === 'jelly' ? cellsMarked(this.view().level, JELLY).length : goal.count;
  }
}
