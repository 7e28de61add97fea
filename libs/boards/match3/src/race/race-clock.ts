import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { minutesAndSeconds } from '@teneffus/ui';

export const LAST_SECONDS = 10;

/** The time left. It stands at the full time until the start, and says when more is added. */
@Component({
  selector: 'tf-race-clock',
  imports: [TranslocoPipe],
  template: `
    <b role="timer" data-testid="race-clock" [class.urgent]="isUrgent()">{{ text() }}</b>
    @for (addition of additions(); track addition) {
      <small>{{ 'race.added' | transloco: addition }}</small>
    }
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      place-items: center;
    }
    b {
      font-weight: 900;
      font-variant-numeric: tabular-nums;
      line-height: 1;
    }
    .urgent {
      color: #ff9aa5;
      animation: beat 500ms infinite alternate;
    }
    small {
      position: absolute;
      top: 100%;
      z-index: 2;
      padding: 0.1em 0.5em;
      border-radius: 1em;
      background: var(--tf-green);
      color: var(--tf-night);
      font-size: 0.55em;
      font-weight: 900;
      white-space: nowrap;
      opacity: 0;
      animation: added 2500ms;
    }
    @keyframes beat {
      to {
        transform: scale(1.15);
      }
    }
    @keyframes added {
      from {
        transform: scale(0.3);
      }
      10%,
      80% {
        opacity: 1;
        transform: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceClock {
  readonly startsAtMs = input.required<number>();
  readonly endsAtMs = input.required<number>();
  readonly clockMs = input.required<number>();

  private readonly leftMs = computed(() => Math.max(0, this.endsAtMs() - Math.max(this.startsAtMs(), this.clockMs())));

  protected readonly text = computed(() => minutesAndSeconds(this.leftMs()));
  protected readonly isUrgent = computed(() => this.leftMs() > 0 && this.leftMs() <= LAST_SECONDS * 1000);
  /** A list of one, so that each is a new element and plays again. */
  protected readonly additions = linkedSignal<number, { seconds: number }[]>({
    source: this.endsAtMs,
    computation: (endsAtMs, before) => (before ? [{ seconds: Math.round((endsAtMs - before.source) / 1000) }] : []),
  });
}
