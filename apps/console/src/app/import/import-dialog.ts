import { ChangeDetectionStrategy, Component, computed, effect, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import type { Language, QuestionContent } from '@teneffus/questions';
import { failed, IDLE, PENDING } from '../core/request';
import { FailureNotice } from '../shared/failure-notice';
import { LocalNumberPipe } from '../shared/local-format';
import { ImportPanel } from './import-panel';
import type { ImportProfile } from './import-profile';
import { ImportSession } from './import-session';
import { PictureImport } from './picture-import';
import { WorkProgress } from './work-progress';

export interface ImportDialogData {
  profile: ImportProfile;
  language: Language;
  /** How many more items fit where they go. */
  room?: number;
  /** Text to read at once. */
  pasted?: string;
}

/** Closes with the items, or with nothing when she gives up. */
@Component({
  selector: 'tf-import-dialog',
  imports: [FailureNotice, ImportPanel, LocalNumberPipe, MatButton, MatDialogModule, TranslocoPipe, WorkProgress],
  template: `
    <h2 mat-dialog-title>{{ texts + '.dialogTitle' | transloco }}</h2>
    <mat-dialog-content><tf-import-panel [session]="session" [inert]="request().pending" /></mat-dialog-content>
    <mat-dialog-actions align="end">
      <tf-failure-notice [failure]="request().failure" />
      @if (pictures.progress(); as steps) {
        <tf-work-progress [label]="'import.storingPictures' | transloco" [steps]="steps" />
      }
      @if (obstacle(); as obstacle) {
        <span class="tf-muted" role="status">{{ obstacle | transloco: { number: room | localNumber } }}</span>
      }
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      @if (session.preview()) {
        <button
          matButton="filled"
          disabledInteractive
          [disabled]="count() === 0 || obstacle() !== null || request().pending"
          (click)="accept()"
        >
          {{ texts + '.add' | transloco: { count: count(), number: count() | localNumber } }}
        </button>
      }
    </mat-dialog-actions>
  `,
  styles: 'tf-import-panel { margin-top: 10px } tf-work-progress { flex: 1 1 200px; margin-right: 16px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportDialog {
  private readonly data = inject<ImportDialogData>(MAT_DIALOG_DATA);
  private readonly dialog = inject(MatDialogRef);

  protected readonly session = new ImportSession(this.data.profile, () => this.data.language);
  protected readonly pictures = new PictureImport();
  protected readonly request = signal(IDLE);
  protected readonly texts = `import.kinds.${this.data.profile.kind}`;
  protected readonly room = this.data.room ?? Infinity;
  protected readonly count = computed(() => this.session.preview()?.counts.imported ?? 0);
  /** The key of the text that says why she cannot go on. */
  protected readonly obstacle = computed(() => {
    if (this.count() > this.room) return 'import.noRoom';
    return this.data.profile.refusesErrors && this.session.preview()?.counts.errors ? 'import.mendFirst' : null;
  });

  constructor() {
    if (this.data.pasted) void this.session.openText(this.data.pasted);
    // A stray tap beside the dialog must not throw her work away.
    effect(() => (this.dialog.disableClose = this.session.preview() !== null || this.session.pastedText() !== ''));
  }

  protected async accept(): Promise<void> {
    if (this.request().pending) return;
    this.request.set(PENDING);
    try {
      const items = await this.finishedItems();
      this.request.set(IDLE);
      if (items.length === 0) return;
      this.dialog.afterClosed().subscribe(() => this.pictures.reportRefused());
      this.dialog.close(items);
    } catch (failure) {
      this.request.set(failed(failure as ApiFailure));
    }
  }

  private async finishedItems(): Promise<unknown[]> {
    const items = await this.session.items();
    if (this.obstacle() !== null) return [];
    if (this.data.profile.kind !== 'questions') return items;
    return this.pictures.store(items as QuestionContent[], this.session.pictures());
  }
}
