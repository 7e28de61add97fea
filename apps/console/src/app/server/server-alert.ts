import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { catchError, distinctUntilChanged, filter, map, of, startWith, switchMap, timer } from 'rxjs';
import { Notice } from '../shared/notice';
import { ServerApi } from './server-api';

const REFRESH_MS = 2 * 60_000;

/** Tells an admin of trouble on whatever page she opens, since nobody visits a status page while all seems well. */
@Component({
  selector: 'tf-server-alert',
  imports: [Notice, RouterLink, TranslocoPipe],
  template: `
    @if (worry(); as worry) {
      <tf-notice tone="warning">
        {{ 'server.worries.' + worry | transloco }} <a routerLink="/server">{{ 'server.open' | transloco }}</a>
      </tf-notice>
    }
  `,
  styles: 'tf-notice { margin-bottom: 20px } a { color: inherit; font-weight: 700 }',
  host: { class: 'tf-screen-only' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ServerAlert {
  private readonly api = inject(ServerApi);
  private readonly router = inject(Router);

  /** The server's own page says it all, and she may have mended it there. */
  private readonly status = toSignal(
    this.router.events.pipe(
      filter((event) => event instanceof NavigationEnd),
      startWith(null),
      map(() => this.router.url.startsWith('/server')),
      distinctUntilChanged(),
      switchMap((isThere) => (isThere ? of(false) : timer(0, REFRESH_MS).pipe(map(() => true)))),
      switchMap((isWanted) => (isWanted ? this.api.refresh().pipe(catchError(() => of(null))) : of(null))),
    ),
  );

  protected readonly worry = computed(() => this.status()?.worries[0]);
}
