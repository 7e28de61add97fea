import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LIVE_MODES, pageQuerySchema } from '@teneffus/contracts';
import { forkJoin } from 'rxjs';
import { Loaded } from '../../core/remote';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { PAGINATOR } from '../../shared/paginator';
import { ModeArt } from '../mode-art';
import { RoomsApi } from '../rooms-api';
import { RoomRow } from './room-row';

@Component({
  selector: 'tf-live-page',
  imports: [ErrorState, LoadingState, ModeArt, PageHeader, PAGINATOR, RoomRow, RouterLink, TranslocoPipe],
  templateUrl: './live-page.html',
  styleUrl: '../_mode-cards.scss',
  styles: `
    tf-mode-art {
      aspect-ratio: 16 / 9;
    }
    h2 {
      margin: 28px 0 12px;
    }
    [role='list'] {
      display: grid;
      gap: 10px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LivePage {
  /** Of past rooms. The address holds it, so that Back returns to it. */
  readonly page = input<string>();

  private readonly api = inject(RoomsApi);
  private readonly router = inject(Router);

  protected readonly modes = LIVE_MODES;
  protected readonly query = computed(
    () => pageQuerySchema.safeParse({ page: this.page() }).data ?? pageQuerySchema.parse({}),
  );
  protected readonly rooms = new Loaded(this.query, (query) =>
    forkJoin({ open: this.api.allOpen(), past: this.api.list({ ...query, status: 'past' }) }),
  );

  protected turnTo(page: number): void {
    void this.router.navigate([], { queryParams: { page } });
  }
}
