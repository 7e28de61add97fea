import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PrepareGame } from '@teneffus/contracts';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { GamesApi } from '../games-api';

/** The button that prepares a game, under its content: what her choices add up to. */
@Component({
  selector: 'tf-prepare-summary',
  imports: [FailureNotice, MatButton, TranslocoPipe],
  template: `
    <h2>{{ 'games.plan.title' | transloco }}</h2>
    <ng-content />
    <tf-failure-notice [failure]="submission.failure()" />
    <button matButton="filled" class="tf-large" [disabled]="!request() || submission.pending()" (click)="prepare()">
      {{ 'games.prepare.submit' | transloco }}
    </button>
  `,
  styles: `
    :host {
      position: sticky;
      top: 88px;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrepareSummary {
  /** Null while something is missing. */
  readonly request = input.required<PrepareGame | null>();

  private readonly games = inject(GamesApi);
  private readonly router = inject(Router);
  protected readonly submission = new Submission();

  protected prepare(): void {
    const request = this.request();
    if (!request) return;
    this.submission.send(
      this.games.prepare(request),
      ({ id }) => void this.router.navigate(['/games', id], { replaceUrl: true }),
    );
  }
}
