import { ChangeDetectionStrategy, Component, DestroyRef, inject, input, output, viewChild } from '@angular/core';
import type { ElementRef } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Goal } from '@teneffus/contracts';
import { Confetti, Icon, Sound, tune } from '@teneffus/ui';

/** Time for her last hit to land, and for the second tap of a double tap to pass. */
const OPENS_AFTER_MS = 700;
const FANFARE = [...tune([0, 4, 7, 12, 7, 12], 120), ...tune([12, 16, 19], 60, 800)];

/** Cheers a finished assignment. Of a test it says only that it is done, however it went. */
@Component({
  selector: 'tf-goal-reached',
  imports: [Confetti, Icon, TranslocoPipe],
  template: `
    @let text = goal().kind === 'answers' ? 'play.reached.test.' : 'play.reached.practice.';
    <dialog #dialog aria-labelledby="goal-reached" (close)="playedOn.emit()">
      <section class="tf-panel">
        <tf-icon class="medal" name="star" />
        <!-- The heading takes the focus, so that a child who is hammering on Enter chooses nothing. -->
        <h1 id="goal-reached" tabindex="-1">{{ text + 'title' | transloco }}</h1>
        <p>{{ text + 'lead' | transloco: goal() }}</p>
        <footer>
          <button type="button" class="tf-button gold" (click)="left.emit()">
            <tf-icon name="home" /> {{ 'play.home' | transloco }}
          </button>
          <button type="button" class="tf-button" (click)="dialog.close()">
            <tf-icon name="play" /> {{ 'play.reached.playOn' | transloco }}
          </button>
        </footer>
      </section>
      <tf-confetti [count]="90" [seconds]="5" />
    </dialog>
  `,
  styles: `
    @use './card';

    dialog[open] {
      display: grid;
      place-content: safe center;
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      padding: 0;
      border: 0;
      // Opaque, since the next clue may be up already.
      background: radial-gradient(circle, #5a1fb0, var(--tf-night) 85%);
    }
    section {
      @include card.card;
      animation: tf-pop 400ms var(--tf-spring);
    }
    .medal {
      --tf-icon-fill: currentColor;
      color: var(--tf-gold);
      font-size: min(5em, 18vh);
      animation: tf-pop 700ms 200ms var(--tf-spring) backwards;
    }
    h1 {
      outline: 0;
      color: var(--tf-gold);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalReached {
  readonly goal = input.required<Goal>();
  readonly playedOn = output();
  readonly left = output();

  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    const sound = inject(Sound);
    const timer = setTimeout(() => {
      const dialog = this.dialog().nativeElement;
      dialog.showModal();
      dialog.querySelector('h1')?.focus();
      sound.playTones(FANFARE);
    }, OPENS_AFTER_MS);
    inject(DestroyRef).onDestroy(() => clearTimeout(timer));
  }
}
