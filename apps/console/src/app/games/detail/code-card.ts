import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { SchoolAddress } from '../../core/school-address';
import { LocalDatePipe } from '../../shared/local-format';

/** How to get the game onto the board. It heads the printed key too. */
@Component({
  selector: 'tf-code-card',
  imports: [LocalDatePipe, MatButton, MatIcon, TranslocoPipe],
  template: `
    <div class="code">
      <h2>{{ 'games.code.title' | transloco }}</h2>
      <p class="digits" data-testid="game-code">
        @for (digit of digits(); track $index) {
          <span>{{ digit }}</span>
        }
      </p>
      <p>{{ 'games.code.validUntil' | transloco: { date: expiresAt() | localDate } }}</p>
      <a matButton="elevated" class="tf-screen-only" target="_blank" rel="noopener" [href]="'../#code=' + code()">
        <mat-icon>open_in_new</mat-icon>{{ 'games.code.openHere' | transloco }}
      </a>
    </div>
    <ol>
      <li>
        {{ 'games.code.open' | transloco }}
        <a href="../" target="_blank" rel="noopener">{{ address() }}</a>
      </li>
      <li>{{ 'games.code.enter' | transloco }}</li>
      <li>{{ 'games.code.resume' | transloco }}</li>
    </ol>
  `,
  styleUrl: './code-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeCard {
  readonly code = input.required<string>();
  readonly expiresAt = input.required<string>();
  protected readonly digits = computed(() => this.code().split(''));
  protected readonly address = inject(SchoolAddress).url;
}
