import { ChangeDetectionStrategy, Component, effect, input, signal } from '@angular/core';
import type { Outcome, WordEvent } from '@teneffus/games/word';
import { Confetti } from '@teneffus/ui';

const COLOURS: Partial<Record<Outcome, 'green' | 'red'>> = { right: 'green', wrong: 'red', timeout: 'red' };

/** Washes the stage in green or red at a verdict, and in purple during a guess. */
@Component({
  selector: 'tf-word-stage-lights',
  imports: [Confetti],
  template: `
    <div class="wash purple" [class.on]="isGuessing()"></div>
    @for (flash of flashes(); track flash.number) {
      <div class="wash flash" [class]="flash.colour" [attr.data-testid]="flash.colour + '-light'"></div>
      @if (flash.colour === 'green') {
        <tf-confetti [count]="60" />
      }
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .wash {
      position: absolute;
      inset: 0;
      z-index: -1;
      background: radial-gradient(75% 75% at 50% 45%, transparent, var(--light) 80%);
      opacity: 0;
      transition: opacity 400ms;
    }
    .purple {
      --light: rgb(170 40 230 / 75%);
    }
    .green {
      --light: #0fc468;
    }
    .red {
      --light: #f0203f;
    }
    .on {
      opacity: 1;
    }
    .flash {
      animation: flash 1.9s ease-out;
    }
    tf-confetti {
      z-index: 1;
    }
    @keyframes flash {
      8%,
      40% {
        opacity: 0.9;
      }
    }
    // A fade is not motion, and the green light is part of the game.
    @media (prefers-reduced-motion: reduce) {
      .flash {
        animation: flash 1.9s ease-out !important;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageLights {
  readonly events = input<readonly WordEvent[]>();
  readonly isGuessing = input(false);

  /** Holds only the latest flash. Its new number restarts the animation. */
  protected readonly flashes = signal<{ number: number; colour: 'green' | 'red' }[]>([]);

  constructor() {
    let number = 0;
    effect(() => {
      for (const event of this.events() ?? []) {
        const colour = 'outcome' in event && COLOURS[event.outcome];
        if (colour) this.flashes.set([{ number: ++number, colour }]);
      }
    });
  }
}
