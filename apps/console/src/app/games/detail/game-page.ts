import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, DOCUMENT, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { filter } from 'rxjs';
import { follow } from '../../core/follow';
import { Loaded, Submission } from '../../core/remote';
import { FirstGameGuide } from '../../first-game/first-game-guide';
import { Confirmer } from '../../shared/confirmer';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalDatePipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { PageHeader } from '../../shared/page-header';
import { GAME_KINDS } from '../game-kinds';
import { GamesApi } from '../games-api';
import { isOpen, StatusTag } from '../status-tag';
import { GamePupils } from '../teams/game-pupils';
import { CodeCard } from './code-card';

const REFRESH_MS = 10_000;

@Component({
  selector: 'tf-game-page',
  imports: [
    CodeCard,
    ErrorState,
    FirstGameGuide,
    GamePupils,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatIcon,
    MatIconButton,
    MatMenuModule,
    NgComponentOutlet,
    Notice,
    PageHeader,
    RouterLink,
    StatusTag,
    TranslocoPipe,
  ],
  templateUrl: './game-page.html',
  styles: `
    .parts {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    tf-status-tag {
      margin-right: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePage {
  readonly id = input.required<string>();

  private readonly api = inject(GamesApi);
  private readonly router = inject(Router);
  private readonly document = inject(DOCUMENT);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly kinds = GAME_KINDS;
  protected readonly isOpen = isOpen;
  /** Follows the board until the game is over. */
  protected readonly game = new Loaded(this.id, (id) =>
    this.api.get(id).pipe(
      follow(this.document, {
        everyMs: REFRESH_MS,
        refresh: () => this.api.refresh(id),
        isOver: (game) => !isOpen(game),
      }),
    ),
  );

  protected print(): void {
    this.document.defaultView?.print();
  }

  protected renewCode(): void {
    this.submission.send(this.api.renewCode(this.id()), (game) => this.game.value.set(game));
  }

  protected replaceCode(): void {
    this.confirmer
      .ask({ title: 'games.renew.question', message: 'games.renew.effect', confirm: 'games.renew.action' })
      .pipe(filter(Boolean))
      .subscribe(() => this.renewCode());
  }

  protected delete(): void {
    const count = this.game.value()?.pupils?.reduce((sum, { answered }) => sum + answered, 0) ?? 0;
    this.confirmer
      .ask({
        title: 'games.delete.question',
        message: count > 0 ? 'games.delete.withAnswers' : 'games.delete.effect',
        values: { count },
        confirm: 'common.delete',
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() =>
        this.submission.send(
          this.api.delete(this.id()),
          () => void this.router.navigate(['/games'], { replaceUrl: true }),
        ),
      );
  }
}
