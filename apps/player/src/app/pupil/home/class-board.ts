import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassLeaderboard } from '@teneffus/contracts';
import { Polled } from '../polled';

const REFRESH_MS = 20_000;

/** Nothing at all shows until the server gives a board, since her teacher may have switched it off. */
@Component({
  selector: 'tf-class-board',
  imports: [TranslocoPipe],
  templateUrl: './class-board.html',
  styleUrl: './class-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassBoard {
  private readonly leaderboard = new Polled<ClassLeaderboard>('pupil/leaderboard', REFRESH_MS);

  protected readonly medals = ['🥇', '🥈', '🥉'];
  protected readonly kind = signal('answers');
  protected readonly boards = computed(() => this.leaderboard.value()?.boards ?? []);
  protected readonly shown = computed(() => this.boards().find(({ kind }) => kind === this.kind()));
  protected readonly isInTop = computed(() => this.shown()?.top.some(({ isOwn }) => isOwn));
}
