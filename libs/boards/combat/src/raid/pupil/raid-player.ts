import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { linkedSignal, output, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CombatEvent } from '@teneffus/games/combat';
import type { RaidMove, RaidPupilView, TurnView } from '@teneffus/games/combat/raid';
import { Sound } from '@teneffus/ui';
import { useTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { Arena } from '../../arena/arena';
import { SumPanel } from '../../question/sum-panel';
import { SetPanel } from '../../sets/set-panel';
import { tonesFor } from '../../sounds';
import { COMBAT_BOARD_TEXTS } from '../../texts';
import { RAID_TEXTS } from '../texts';
import { arenaPhaseOf, fightView, phaseOf, roundOf, turnToShow } from './as-battle';
import { OwnEnding } from './own-ending';
import { TurnNotice } from './turn-notice';

/** What the whole class hears comes from the board, and not from forty devices. */
const isHerOwn = ({ type }: CombatEvent) => type === 'hit' || type === 'struck' || type === 'ability';

/** A pupil's device: her own corner of the fight, and her question. */
@Component({
  selector: 'tf-raid-player',
  imports: [Arena, OwnEnding, SetPanel, SumPanel, TranslocoPipe, TurnNotice],
  templateUrl: './raid-player.html',
  styleUrl: './raid-player.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidPlayer {
  readonly view = input.required<RaidPupilView>();
  /** The latest that came together. */
  readonly events = input.required<readonly CombatEvent[]>();
  readonly nowMs = input.required<number>();
  readonly hasLargeText = input(false);
  readonly moved = output<RaidMove>();

  protected readonly turn = linkedSignal<RaidPupilView, TurnView>({
    source: this.view,
    computation: (view, previous) => turnToShow(view, previous?.value),
  });
  protected readonly arenaView = computed(() => fightView(this.view(), arenaPhaseOf(this.view())));
  protected readonly panelView = computed(() => fightView(this.view(), phaseOf(this.turn())));
  protected readonly round = computed(() => roundOf(this.turn()));
  /** Nobody scores points for an enemy in a raid, and the class's healing shows on the board. */
  protected readonly played = computed(() => this.events().filter(({ type }) => type !== 'fell'));

  constructor() {
    for (const texts of [COMBAT_BOARD_TEXTS, QUESTION_TEXTS, RAID_TEXTS]) useTexts(texts);
    const sound = inject(Sound);
    effect(() => {
      const tones = this.events().filter(isHerOwn).flatMap(tonesFor);
      if (tones.length > 0) untracked(() => sound.playTones(tones));
    });
  }

  protected answer(given: string): void {
    const { kind, number } = this.view().turn;
    if (kind === 'question') this.moved.emit({ type: 'answer', number, given });
  }

  protected goOn(): void {
    const { kind, number } = this.view().turn;
    if (kind === 'late') this.moved.emit({ type: 'concede', number });
    else if (kind === 'correction' || kind === 'resting') this.moved.emit({ type: 'proceed', number });
  }
}
