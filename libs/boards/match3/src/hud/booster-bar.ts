import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { BOOSTERS, type Booster } from '@teneffus/games/match3';

@Component({
  selector: 'tf-booster-bar',
  imports: [TranslocoPipe],
  template: `
    @for (booster of boosters; track booster) {
      <button
        type="button"
        [disabled]="counts()[booster] === 0"
        [attr.aria-pressed]="booster === 'shuffle' ? null : held() === booster"
        (click)="chosen.emit(booster)"
      >
        <span aria-hidden="true">{{ signs[booster] }}</span>
        {{ 'candy.booster.' + booster | transloco }}
        <b>{{ counts()[booster] }}</b>
      </button>
    }
  `,
  styles: `
    @use 'screens';
    @use 'sweet';

    :host {
      display: grid;
      gap: 1.4rem;

      @include screens.upright {
        grid-auto-flow: column;
        justify-content: center;
        font-size: 0.72rem;
      }
    }
    button {
      @include sweet.panel;
      position: relative;
      display: grid;
      place-content: center;
      min-width: max(72px, 7.4em / var(--tf-text-scale, 1));
      min-height: var(--tf-target);
      padding: 0.5em;
      color: inherit;
      font: inherit;
      font-size: sweet.text(12px, 1.4em);
      font-weight: 800;
      cursor: pointer;
      transition: transform 150ms var(--tf-spring);
    }
    span {
      font-size: calc(2.2em / var(--tf-text-scale, 1));
      line-height: 1.1;
      text-shadow: 0 0 0.35em rgb(255 255 255 / 70%);
    }
    b {
      position: absolute;
      top: -0.4em;
      right: -0.4em;
      width: 1.6em;
      border-radius: 50%;
      background: var(--tf-gold);
      color: var(--tf-night);
      font-size: 1.15em;
      font-weight: 900;
      line-height: 1.6;
    }
    [aria-pressed='true'] {
      background: var(--tf-gold);
      color: var(--tf-night);
      transform: scale(1.08) rotate(-3deg);
    }
    :disabled {
      opacity: 0.4;
      cursor: default;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoosterBar {
  readonly counts = input.required<Record<Booster, number>>();
  readonly held = input.required<Booster | null>();
  readonly chosen = output<Booster>();

  protected readonly boosters = BOOSTERS;
  protected readonly signs = { hammer: '🔨', shuffle: '🔀', bomb: '💣' };
}
