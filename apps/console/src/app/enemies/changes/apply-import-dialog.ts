import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { applyImport, gapsIn, type Enemy, type ImportMode } from '@teneffus/games/combat';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notifier } from '../../shared/notifier';
import { EnemyWorkspace } from '../enemy-workspace';
import { EnemyChanges } from './enemy-changes';

@Component({
  selector: 'tf-apply-import-dialog',
  imports: [EnemyChanges, FailureNotice, MatButton, MatDialogModule, MatRadioModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'enemies.apply.title' | transloco }}</h2>
    <mat-dialog-content>
      <mat-radio-group
        [value]="mode()"
        [attr.aria-label]="'enemies.apply.title' | transloco"
        (change)="mode.set($event.value)"
      >
        <mat-radio-button value="replace">{{ 'enemies.apply.replace' | transloco }}</mat-radio-button>
        <mat-radio-button value="merge">{{ 'enemies.apply.merge' | transloco }}</mat-radio-button>
      </mat-radio-group>
      <tf-enemy-changes [from]="workspace.table().enemies" [to]="result()" />
      <tf-failure-notice [failure]="submission.failure()" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      <button matButton="filled" (click)="apply()">{{ 'enemies.saveToDraft' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: 'mat-radio-group { display: grid; margin: 0 0 8px -10px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ApplyImportDialog {
  private readonly imported = inject<Enemy[]>(MAT_DIALOG_DATA);
  private readonly dialog = inject(MatDialogRef);
  private readonly notifier = inject(Notifier);

  protected readonly workspace = inject(EnemyWorkspace);
  protected readonly submission = new Submission();
  /** A file that could not be played on its own is most likely meant to add to the table. */
  protected readonly mode = signal<ImportMode>(gapsIn(this.imported).length > 0 ? 'merge' : 'replace');
  protected readonly result = computed(() => applyImport(this.workspace.table().enemies, this.imported, this.mode()));

  protected apply(): void {
    this.submission.send(
      this.workspace.edit((table) => ({ ...table, enemies: applyImport(table.enemies, this.imported, this.mode()) })),
      () => {
        this.notifier.show(this.workspace.draft() ? 'publishing.savedToDraft' : 'enemies.apply.same');
        this.dialog.close();
      },
    );
  }
}
