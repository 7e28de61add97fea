import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input, linkedSignal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PREPARED_GAMES, type PreparedGameId } from '@teneffus/contracts';
import { forkJoin, tap } from 'rxjs';
import { Loaded } from '../../core/remote';
import { unlessGone } from '../../core/unless-gone';
import { FirstGameGuide } from '../../first-game/first-game-guide';
import { SetsApi } from '../../sets/sets-api';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { GAME_KINDS } from '../game-kinds';
import { GamesApi } from '../games-api';
import { Attendance } from '../teams/attendance';
import { TeamDraw } from '../teams/team-draw';
import { GameChoice } from './game-choice';
import { Preparation } from './preparation';

@Component({
  selector: 'tf-prepare-page',
  imports: [ErrorState, FirstGameGuide, GameChoice, LoadingState, NgComponentOutlet, PageHeader, TranslocoPipe],
  providers: [Attendance, Preparation, TeamDraw],
  template: `
    <tf-page-header
      [heading]="'games.prepare.title' | transloco"
      [lead]="'games.prepare.lead' | transloco"
      [back]="{ link: '/games', label: 'frame.games' | transloco }"
    />
    <tf-first-game-guide step="prepare" />
    @if (start.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="start.reload()" />
    } @else if (start.value()) {
      <tf-game-choice [set]="preparation.set()" [(game)]="chosenGame" />
      <ng-container *ngComponentOutlet="kinds[chosenGame()].form" />
    } @else {
      <tf-loading-state />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PreparePage {
  /** The id of the set to start with. */
  readonly set = input<string>();
  /** The id of a game whose class, teams and options to start with. */
  readonly like = input<string>();
  /** The id of the class that is to play. */
  readonly classId = input<string>();
  /** Which game to start with. Left out, it is the first that suits the set. */
  readonly game = input<string>();

  private readonly games = inject(GamesApi);
  private readonly sets = inject(SetsApi);

  protected readonly preparation = inject(Preparation);
  protected readonly kinds = GAME_KINDS;

  protected readonly start = new Loaded(
    () => ({ setId: this.set(), gameId: this.like(), classId: this.classId() }),
    ({ setId, gameId, classId }) =>
      forkJoin({
        set: unlessGone(setId, (id) => this.sets.get(id)),
        like: unlessGone(gameId, (id) => this.games.get(id)),
      }).pipe(tap(({ set, like }) => this.preparation.begin(set, like, classId))),
  );

  protected readonly chosenGame = linkedSignal((): PreparedGameId => {
    const { set, like } = this.start.value() ?? {};
    const named = PREPARED_GAMES.find((id) => id === this.game());
    const suited = PREPARED_GAMES.find((id) => set && GAME_KINDS[id].suitedCount(set) > 0);
    return named ?? like?.game ?? suited ?? PREPARED_GAMES[0];
  });
}
