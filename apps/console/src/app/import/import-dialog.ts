import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Language } from '@teneffus/questions';
import { LocalNumberPipe } from '../shared/local-format';
import { ImportPanel } from './import-panel';
import type { ImportProfile } from './import-profile';
import { ImportSession } from './import-session';

export interface ImportDialogData {
  profile: ImportProfile;
  language: Language;
}

/** Closes with the items, or with nothing when she gives up. */
@Component({
  selector: 'tf-import-dialog',
  imports: [ImportPanel, LocalNumberPipe, MatButton, MatDialogModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ texts + '.dialogTitle' | transloco }}</h2>
    <mat-dialog-content><tf-import-panel [session]="session" /></mat-dialog-content>
    <mat-dialog-actions align="end">
      @if (isBlocked()) {
        <span class="tf-muted">{{ 'import.mendFirst' | transloco }}</span>
      }
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      @if (session.preview()) {
        <button matButton="filled" disabledInteractive [disabled]="count() === 0 || isBlocked()" (click)="accept()">
          {{ texts + '.add' | transloco: { count: count(), number: count() | localNumber } }}
        </button>
      }
    </mat-dialog-actions>
  `,
  styles: 'tf-import-panel { margin-top: 10px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportDialog {
  private readonly data = inject<ImportDialogData>(MAT_DIALOG_DATA);
  private readonly dialog = inject(MatDialogRef);

  protected readonly session = new ImportSession(this.data.profile, () => this.data.language);
  protected readonly texts = `import.kinds.${this.data.profile.kind}`;
  protected readonly count = computed(() => this.session.preview()?.counts.imported ?? 0);
  protected readonly isBlocked = computed(
    () => this.data.profile.refusesErrors === true && (this.session.preview()?.counts.errors ?? 0) > 0,
  );

  constructor() {
    // A stray tap beside the dialog must not throw her work away.
    effect(() => (this.dialog.disableClose = this.session.preview() !== null || this.session.pastedText() !== ''));
  }

  protected async accept(): Promise<void> {
    const items = await this.session.items();
    if (items.length > 0 && !this.isBlocked()) this.dialog.close(items);
  }
}
