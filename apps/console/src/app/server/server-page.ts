import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { AddressCard } from '../accounts/address-card';
import { follow } from '../core/follow';
import { Loaded } from '../core/remote';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { LocalDatePipe } from '../shared/local-format';
import { Notice } from '../shared/notice';
import { PageHeader } from '../shared/page-header';
import { BackupsCard } from './backups-card';
import { ChangeLog } from './change-log';
import { OpenRooms } from './open-rooms';
import { ServerApi } from './server-api';
import { ServerFacts } from './server-facts';

const REFRESH_MS = 10_000;

@Component({
  selector: 'tf-server-page',
  imports: [
    AddressCard,
    BackupsCard,
    ChangeLog,
    ErrorState,
    LoadingState,
    LocalDatePipe,
    Notice,
    OpenRooms,
    PageHeader,
    ServerFacts,
    TranslocoPipe,
  ],
  template: `
    <tf-page-header [heading]="'server.title' | transloco" [lead]="'server.lead' | transloco" />
    @if (reading.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="reading.reload()" />
    } @else if (reading.value(); as status) {
      <div class="stack">
        @for (worry of status.worries; track worry) {
          <tf-notice tone="warning">
            <strong>{{ 'server.worries.' + worry | transloco }}</strong>
            {{ 'server.advice.' + worry | transloco: { now: status.now | localDate: 'dateTime' } }}
            @if (worry === 'backupFailed') {
              <code>{{ status.backups.failure?.cause }}</code>
            }
          </tf-notice>
        }
        <tf-server-facts [status]="status" />
        <div class="halves">
          <div class="stack">
            <tf-backups-card [backups]="status.backups" (changed)="reading.reload()" />
            @if (status.publicUrl) {
              <tf-address-card />
            }
          </div>
          <div class="stack">
            <tf-open-rooms [rooms]="status.rooms" />
            <tf-change-log />
          </div>
        </div>
      </div>
    } @else {
      <tf-loading-state />
    }
  `,
  styles: `
    .stack,
    .halves {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 16px;
    }
    .halves {
      grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    }
    code {
      display: block;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ServerPage {
  private readonly api = inject(ServerApi);
  private readonly document = inject(DOCUMENT);

  protected readonly reading = new Loaded(
    () => null,
    () =>
      this.api
        .status()
        .pipe(follow(this.document, { everyMs: REFRESH_MS, refresh: () => this.api.refresh(), isOver: () => false })),
  );
}
