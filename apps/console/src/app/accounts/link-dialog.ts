import { ClipboardModule } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { IssuedLink } from '@teneffus/contracts';
import { SchoolAddress } from '../core/school-address';
import { LocalDatePipe } from '../shared/local-format';

export interface LinkToHandOver extends IssuedLink {
  kind: 'invitation' | 'reset';
  name: string;
}

/** Shows a one-time link. The server keeps only its hash, so this is the one chance to copy it. */
@Component({
  selector: 'tf-link-dialog',
  imports: [ClipboardModule, LocalDatePipe, MatButton, MatDialogModule, MatIcon, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'accounts.link.' + link.kind | transloco: { name: link.name } }}</h2>
    <mat-dialog-content>
      <p>{{ 'accounts.link.handOver' | transloco }}</p>
      <code>{{ url }}</code>
      <p>{{ 'accounts.link.validity' | transloco: { date: link.expiresAt | localDate: 'dateTime' } }}</p>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.close' | transloco }}</button>
      <button
        matButton="filled"
        cdkFocusInitial
        [cdkCopyToClipboard]="url"
        (cdkCopyToClipboardCopied)="copied.set($event)"
      >
        <mat-icon>{{ copied() ? 'check' : 'content_copy' }}</mat-icon>
        {{ (copied() ? 'accounts.link.copied' : 'accounts.link.copy') | transloco }}
      </button>
    </mat-dialog-actions>
  `,
  styles: `
    code {
      display: block;
      margin: 12px 0;
      padding: 12px 14px;
      border-radius: 12px;
      background: var(--mat-sys-surface-container);
      color: var(--mat-sys-on-surface);
      font-size: 14px;
      word-break: break-all;
      user-select: all;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinkDialog {
  protected readonly link = inject<LinkToHandOver>(MAT_DIALOG_DATA);
  protected readonly url = `${inject(SchoolAddress).url()}/console/welcome#${this.link.token}`;
  protected readonly copied = signal(false);
}
