import { computed, inject, Injectable, linkedSignal } from '@angular/core';
import { Store } from '@ngrx/store';
import { readStored, writeStored } from '@teneffus/client';
import { catchError, EMPTY } from 'rxjs';
import { selectUser } from '../core/session.state';
import { GamesApi } from '../games/games-api';

/** Whoever has prepared more games than this knows the way, played or not. */
const GAMES_OF_A_BEGINNER = 5;

/** Whether a teacher has yet to get a game onto the board. Her games say so, on whatever computer she signs in. */
@Injectable({ providedIn: 'root' })
export class FirstGame {
  private readonly games = inject(GamesApi);
  private readonly user = inject(Store).selectSignal(selectUser);
  private readonly doneKey = computed(() => `first-game-done.${this.user()?.id}`);

  /** Null until it is known. */
  readonly isAwaited = linkedSignal((): boolean | null => (readStored(this.doneKey()) === true ? false : null));

  check(): void {
    const key = this.doneKey();
    if (this.isAwaited() === false) return;
    this.games
      .list({ page: 1, pageSize: GAMES_OF_A_BEGINNER })
      .pipe(catchError(() => EMPTY))
      .subscribe(({ items, total }) => {
        if (key !== this.doneKey() || this.isAwaited() === false) return;
        if (total > items.length || items.some(({ status }) => status !== 'ready')) this.finish();
        else this.isAwaited.set(true);
      });
  }

  finish(): void {
    writeStored(this.doneKey(), true);
    this.isAwaited.set(false);
  }
}
