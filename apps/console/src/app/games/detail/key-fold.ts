import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';

/** An answer key that stays off the screen until she asks, since the screen may be the board. It is always printed. */
@Component({
  selector: 'tf-key-fold',
  imports: [MatButton, MatIcon, TranslocoPipe],
  template: `
    <header>
      <div>
        <h2>{{ 'games.key.title' | transloco }}</h2>
        <p class="tf-muted tf-screen-only">{{ lead() }}</p>
      </div>
      <button matButton="tonal" class="tf-screen-only" (click)="isShown.set(!isShown())">
        <mat-icon>{{ isShown() ? 'visibility_off' : 'visibility' }}</mat-icon>
        {{ (isShown() ? 'games.key.hide' : 'games.key.show') | transloco }}
      </button>
    </header>
    <div [class.folded]="!isShown()"><ng-content /></div>
  `,
  styles: `
    :host {
      display: block;
    }
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px 16px;
    }
    @media screen {
      .folded {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyFold {
  readonly lead = input.required<string>();

  protected readonly isShown = signal(false);
}
