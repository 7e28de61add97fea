import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { FirstGame } from './first-game';

const STEPS = ['choose', 'prepare', 'play'] as const;

/** Heads each of the three pages on the way to her first game, and says what to press there. */
@Component({
  selector: 'tf-first-game-guide',
  imports: [MatIcon, MatIconButton, TranslocoPipe],
  template: `
    @if (firstGame.isAwaited()) {
      <section aria-labelledby="first-game-title">
        <h2 id="first-game-title">{{ 'firstGame.title' | transloco }}</h2>
        <button matIconButton [attr.aria-label]="'firstGame.hide' | transloco" (click)="firstGame.finish()">
          <mat-icon>close</mat-icon>
        </button>
        <ol>
          @for (each of steps; track each) {
            <li [attr.aria-current]="each === step() ? 'step' : null">
              @if ($index < steps.indexOf(step())) {
                <span class="mark done"><mat-icon>check</mat-icon></span>
              } @else {
                <span class="mark">{{ $index + 1 }}</span>
              }
              {{ 'firstGame.steps.' + each | transloco }}
            </li>
          }
        </ol>
        <p>{{ 'firstGame.hints.' + step() | transloco }}</p>
      </section>
    }
  `,
  styleUrl: './first-game-guide.scss',
  host: { class: 'tf-screen-only' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FirstGameGuide {
  readonly step = input.required<(typeof STEPS)[number]>();

  protected readonly firstGame = inject(FirstGame);
  protected readonly steps = STEPS;

  constructor() {
    this.firstGame.check();
  }
}
