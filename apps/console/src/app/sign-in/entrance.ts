import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { LanguageSwitch } from '../shared/language-switch';

/** The page around the forms that come before the console. */
@Component({
  selector: 'tf-entrance',
  imports: [LanguageSwitch, MatButton, MatIcon, TranslocoPipe],
  template: `
    <header>
      <img src="logo.svg" alt="" />
      <div class="tiles" role="img" aria-label="Teneffüs">
        @for (letter of letters; track $index) {
          <span>{{ letter }}</span>
        }
      </div>
      <p>{{ 'signIn.tagline' | transloco }}</p>
    </header>
    <div class="side">
      <nav>
        <a matButton href="../"><mat-icon>sports_esports</mat-icon>{{ 'frame.player' | transloco }}</a>
        <tf-language-switch />
      </nav>
      <main>
        @if (heading()) {
          <h1>{{ heading() }}</h1>
          <p class="tf-muted">{{ lead() }}</p>
        }
        <ng-content />
      </main>
    </div>
  `,
  styleUrl: './entrance.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Entrance {
  readonly heading = input('');
  readonly lead = input('');

  protected readonly letters = 'TENEFFÜS'.split('');
}
