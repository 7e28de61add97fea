import { afterNextRender, ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Confetti } from '../confetti';
import { useTexts } from '../i18n';
import { Icon } from '../icon';
import { Sound, tune, type Tone } from '../sound';
import { LiveWords } from './live-words';
import type { Place } from './place';
import { PlaceMark } from './place-mark';
import { arrangePodium } from './podium-steps';
import { RANKING_TEXTS } from './texts';

const STEP_MS = 1100;
const ROLL_MS = 1100;
const BEAT_MS = 55;

/** The lowest step is called first, and the winner after a roll of drums. */
const calledAtMs = (step: number, count: number) => 400 + (count - 1 - step) * STEP_MS + (step === 0 ? ROLL_MS : 0);

function ceremonyTones(count: number): Tone[] {
  const winnerMs = calledAtMs(0, count);
  const others = Array.from({ length: count - 1 }, (_, step) =>
    tune([0, 7 - 3 * step], 110, calledAtMs(step + 1, count)),
  );
  const roll = Array.from({ length: ROLL_MS / BEAT_MS }, (_, beat) => ({
    hz: 170,
    toHz: 90,
    afterMs: winnerMs - ROLL_MS + beat * BEAT_MS,
    forMs: BEAT_MS,
    volume: 0.08 + beat * 0.012,
  }));
  return [
    ...others.flat(),
    ...roll,
    ...tune([0, 4, 7, 12, 7, 12], 130, winnerMs),
    ...tune([16, 19, 24], 240, winnerMs + 850),
  ];
}

/** The end of a live game, with its own fanfare and confetti. On a board it is up to 40 rem high. */
@Component({
  selector: 'tf-live-podium',
  imports: [Confetti, Icon, PlaceMark, TranslocoPipe],
  templateUrl: './live-podium.html',
  styleUrl: './live-podium.scss',
  host: { 'data-testid': 'podium', '[style.--winner-at.ms]': 'calledAtMs(0)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LivePodium {
  readonly places = input.required<readonly Place[]>();
  /** For any screen but the board. */
  readonly isQuiet = input(false);

  protected readonly words = inject(LiveWords);
  protected readonly podium = computed(() => arrangePodium(this.places()));

  constructor() {
    useTexts(RANKING_TEXTS);
    const sound = inject(Sound);
    afterNextRender(() => {
      const { length } = this.podium().steps;
      if (length > 0 && !this.isQuiet()) sound.playTones(ceremonyTones(length));
    });
  }

  protected calledAtMs(step: number): number {
    return calledAtMs(step, this.podium().steps.length);
  }
}
