import { ChangeDetectionStrategy, Component, DOCUMENT, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RoomDetail } from '@teneffus/contracts';
import { filter, of } from 'rxjs';
import { follow } from '../../core/follow';
import { Loaded, Submission } from '../../core/remote';
import { StatusTag } from '../../games/status-tag';
import { Confirmer } from '../../shared/confirmer';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalDatePipe } from '../../shared/local-format';
import { Notifier } from '../../shared/notifier';
import { PageHeader } from '../../shared/page-header';
import { RoomsApi } from '../rooms-api';
import { RoomPlayers } from './room-players';
import { RoomQuestions } from './room-questions';
import { WaysIn } from './ways-in';

const REFRESH_MS = 5000;

@Component({
  selector: 'tf-room-page',
  imports: [
    EmptyState,
    ErrorState,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatIcon,
    MatIconButton,
    MatMenuModule,
    PageHeader,
    RoomPlayers,
    RoomQuestions,
    StatusTag,
    RouterLink,
    TranslocoPipe,
    WaysIn,
  ],
  templateUrl: './room-page.html',
  styles: `
    tf-status-tag {
      margin-right: 8px;
    }
    .results {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr));
      align-items: start;
      gap: 16px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPage {
  readonly id = input.required<string>();

  private readonly api = inject(RoomsApi);
  private readonly router = inject(Router);
  private readonly document = inject(DOCUMENT);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly room = new Loaded(this.id, (id) =>
    this.api.get(id).pipe(
      follow(this.document, {
        everyMs: REFRESH_MS,
        refresh: () => this.api.refresh(id),
        isOver: ({ keys }) => !keys,
      }),
    ),
  );

  protected close({ id, status }: RoomDetail): void {
    const question = { title: 'live.close.question', message: 'live.close.effect', confirm: 'live.close.action' };
    const agreed = status === 'finished' ? of(true) : this.confirmer.ask(question);
    agreed.pipe(filter(Boolean)).subscribe(() => this.submission.send(this.api.close(id), () => this.room.reload()));
  }

  protected delete({ id, className, answered }: RoomDetail): void {
    this.confirmer
      .ask({
        title: 'games.delete.question',
        message: className && answered > 0 ? 'games.delete.withAnswers' : 'live.deleteEffect',
        values: { count: answered },
        confirm: 'common.delete',
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() =>
        this.submission.send(this.api.delete(id), () => void this.router.navigate(['/live'], { replaceUrl: true })),
      );
  }
}
