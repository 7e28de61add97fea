import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Sound, tune, wholeSeconds } from '@teneffus/ui';
import { Candy } from '../candy/candy';

const GO_SHOWN_MS = 700;
const LIGHTS = [3, 2, 1];
const [STRAWBERRY, LEMON, MINT] = [0, 2, 3];

/** 3, 2, 1 over the whole of its positioned parent. It follows the server's clock, so every screen counts together. */
@Component({
  selector: 'tf-start-lights',
  imports: [Candy, TranslocoPipe],
  template: `
    @let now = count();
    @if (now !== null) {
      <div class="veil" [class.lifting]="now === 0" data-testid="start-lights">
        <div class="lights" aria-hidden="true">
          @for (light of lights; track light) {
            <tf-candy [candy]="colour()" [class.unlit]="light < now" />
          }
        </div>
        <div role="status">
          @for (shown of [now]; track shown) {
            <strong [class.word]="!lights.includes(shown)">
              {{ lights.includes(shown) ? shown : ((shown === 0 ? 'race.go' : 'race.ready') | transloco) }}
            </strong>
          }
        </div>
        <p>{{ 'race.rule' | transloco }}</p>
      </div>
    }
  `,
  styles: `
    @use 'screens';

    .veil {
      position: absolute;
      inset: 0;
      z-index: 3;
      display: grid;
      grid-template-rows: auto 4em auto;
      place-content: center;
      place-items: center;
      padding: 1rem;
      background: rgb(30 4 56 / 86%);
      font-size: 5.4rem;
      font-weight: 900;
      text-align: center;
      pointer-events: none;

      @include screens.upright {
        font-size: 3.3rem;
      }
    }
    .lifting {
      opacity: 0;
      transition: opacity 450ms 250ms;
    }
    .lights {
      display: flex;
      gap: 0.15em;
      padding: 0.15em 0.25em;
      border: 0.04em solid #ffd9f2;
      border-radius: 1em;
      background: #35125f;
      font-size: 1.3em;
    }
    .unlit {
      opacity: 0.18;
    }
    strong {
      display: block;
      color: var(--tf-gold);
      font-size: 3.8em;
      font-weight: 900;
      line-height: 1;
      text-shadow: 0 0.05em 0 #e0218a;
      animation: tf-pop 450ms var(--tf-spring);
    }
    .word {
      font-size: 1.6em;
    }
    p {
      font-size: 0.52em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartLights {
  /** Until the start. Negative after it. */
  readonly leftMs = input.required<number>();

  protected readonly lights = LIGHTS;
  protected readonly count = computed(() =>
    this.leftMs() > -GO_SHOWN_MS ? Math.max(0, wholeSeconds(this.leftMs())) : null,
  );
  protected readonly colour = computed(() => [MINT, LEMON][this.count() ?? 0] ?? STRAWBERRY);

  constructor() {
    const sound = inject(Sound);
    effect(() => {
      const count = this.count();
      if (count === null || count > LIGHTS.length) return;
      untracked(() => sound.playTones(count === 0 ? tune([12, 16, 19, 24], 70) : tune([0], 110)));
    });
  }
}
