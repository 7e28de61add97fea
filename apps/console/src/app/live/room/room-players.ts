import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RoomDetail } from '@teneffus/contracts';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES, TeamEmblem } from '@teneffus/ui/teams';
import { Loaded } from '../../core/remote';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalNumberPipe } from '../../shared/local-format';
import { PAGINATOR } from '../../shared/paginator';
import { RoomsApi } from '../rooms-api';

/** A whole class fits on one page. */
const PAGE_SIZE = 50;

/** The standings of a room whose game is over: its teams, and then its players. */
@Component({
  selector: 'tf-room-players',
  imports: [ErrorState, LoadingState, LocalNumberPipe, PAGINATOR, TeamEmblem, TranslocoPipe],
  templateUrl: './room-players.html',
  styleUrl: './_results.scss',
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    .place[data-medal='1'] {
      background: var(--tf-gold);
    }
    .place[data-medal='2'] {
      background: #cdd4e6;
    }
    .place[data-medal='3'] {
      background: #f0bd92;
    }
    .tally {
      flex: none;
      font-size: 14px;
    }
    .figure {
      min-width: 64px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPlayers {
  readonly room = input.required<RoomDetail>();

  private readonly api = inject(RoomsApi);
  private readonly language = inject(LanguageChoice).current;
  /** So that a refresh of the room does not load its players again. */
  private readonly roomId = computed(() => this.room().id);

  protected readonly pageSize = PAGE_SIZE;
  protected readonly page = signal(1);
  protected readonly teamNames = computed(() => TEAM_NAMES[this.language()]);
  protected readonly players = new Loaded(
    () => ({ id: this.roomId(), page: this.page() }),
    ({ id, page }) => this.api.players(id, { page, pageSize: PAGE_SIZE }),
  );
}
