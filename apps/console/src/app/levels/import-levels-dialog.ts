import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import { levelShapeSchema, MAX_LEVELS } from '@teneffus/contracts';
import type { LevelFileProblem } from '@teneffus/formats/levels';
import { faultsIn, type Level } from '@teneffus/games/match3';
import type { Observable } from 'rxjs';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { LevelWorkspace } from './level-workspace';

@Component({
  selector: 'tf-import-levels-dialog',
  imports: [FailureNotice, MatButton, MatDialogModule, Notice, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'levels.import.title' | transloco }}</h2>
    <mat-dialog-content>
      @if (problem) {
        <tf-notice tone="error">
          {{ 'levels.import.' + (problem.place ? 'bad-field' : problem.code) | transloco: problem }}
          @if (fault) {
            {{ 'levels.fault.' + fault.code | transloco: fault }}
          }
        </tf-notice>
      } @else {
        {{ 'levels.import.question' | transloco: { count: levels.length } }}
      }
      <tf-failure-notice [failure]="submission.failure()" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ (problem ? 'common.close' : 'common.cancel') | transloco }}</button>
      @if (!problem) {
        <button matButton="outlined" (click)="replace()">{{ 'levels.import.replace' | transloco }}</button>
        <button matButton="filled" [disabled]="!hasRoom" (click)="append()">
          {{ 'levels.import.append' | transloco }}
        </button>
      }
    </mat-dialog-actions>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportLevelsDialog {
  private readonly read = inject<Level[] | LevelFileProblem>(MAT_DIALOG_DATA);
  private readonly dialog = inject(MatDialogRef);
  private readonly notifier = inject(Notifier);
  private readonly workspace = inject(LevelWorkspace);

  protected readonly submission = new Submission();
  protected readonly levels = Array.isArray(this.read) ? this.read : [];
  protected readonly problem = Array.isArray(this.read) ? null : this.read;
  protected readonly fault = levelShapeSchema.transform(faultsIn).safeParse(this.problem?.level).data?.[0];
  protected readonly hasRoom = this.workspace.levels().length + this.levels.length <= MAX_LEVELS;

  protected replace(): void {
    this.save(this.workspace.editLevels(() => this.levels));
  }

  protected append(): void {
    this.save(this.workspace.add(this.levels));
  }

  private save(change: Observable<void>): void {
    this.submission.send(change, () => {
      this.notifier.show('publishing.savedToDraft');
      this.dialog.close();
    });
  }
}
