import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BackupState } from '@teneffus/contracts';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { LocalBytesPipe, LocalDatePipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { download } from '../shared/save-file';
import { ServerApi } from './server-api';

@Component({
  selector: 'tf-backups-card',
  imports: [FailureNotice, LocalBytesPipe, LocalDatePipe, MatButton, MatIcon, MatIconButton, TranslocoPipe],
  template: `
    <h2>{{ 'server.backups.title' | transloco }}</h2>
    <p class="tf-muted">{{ 'server.backups.lead' | transloco }}</p>
    <tf-failure-notice [failure]="saving.failure()" />
    <button matButton="filled" disabledInteractive [disabled]="saving.pending()" (click)="backUp()">
      <mat-icon>download</mat-icon
      >{{ (saving.pending() ? 'server.backups.making' : 'server.backups.make') | transloco }}
    </button>
    @if (backups().stored.length > 0) {
      <ul class="tf-rows">
        @for (backup of backups().stored; track backup.name) {
          @let date = backup.madeAt | localDate: 'dateTime';
          <li>
            <div class="grows">
              <strong>{{ date }}</strong>
              <small class="tf-muted">
                {{ 'server.backups.reasons.' + backup.reason | transloco }} · {{ backup.bytes | localBytes }}
              </small>
            </div>
            <a
              matIconButton
              download
              [href]="api.addressOf(backup)"
              [attr.aria-label]="'server.backups.download' | transloco: { date }"
              ><mat-icon>download</mat-icon></a
            >
          </li>
        }
      </ul>
    } @else {
      <p>{{ 'server.backups.none' | transloco }}</p>
    }
    <p class="tf-muted small">
      {{ 'server.backups.folder' | transloco }} <code>{{ backups().folder }}</code>
    </p>
    <p class="tf-muted small">
      {{ 'server.backups.restore' | transloco }} <code>{{ 'server.backups.command' | transloco }}</code>
      {{ 'server.backups.otherNames' | transloco }}
    </p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 12px;
    }
    button {
      justify-self: start;
    }
    .small {
      font-size: 0.875rem;
    }
    code {
      display: block;
      color: var(--mat-sys-on-surface);
      overflow-wrap: anywhere;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackupsCard {
  readonly backups = input.required<BackupState>();
  /** Also after a failure, whose cause the status then has. */
  readonly changed = output();

  private readonly notifier = inject(Notifier);

  protected readonly api = inject(ServerApi);
  protected readonly saving = new Submission(() => this.changed.emit());

  protected backUp(): void {
    this.saving.send(this.api.backUp(), (backup) => {
      download(backup.name, this.api.addressOf(backup));
      this.notifier.show('server.backups.made');
      this.changed.emit();
    });
  }
}
