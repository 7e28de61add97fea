import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_NOTE_LENGTH } from '@teneffus/contracts';
import { abilityFinder, changedSettings, gapsIn, odditiesOf } from '@teneffus/games/combat';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { EnemyWorkspace } from '../enemy-workspace';
import { EnemyChanges } from './enemy-changes';

@Component({
  selector: 'tf-publish-dialog',
  imports: [EnemyChanges, FailureNotice, MatButton, MatDialogModule, MatInputModule, Notice, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'publishing.publishQuestion' | transloco }}</h2>
    <mat-dialog-content>
      <p>{{ 'enemies.publishEffect' | transloco }}</p>
      @for (key of otherChanges(); track key) {
        <span class="tf-tag tf-tone-info">{{ key | transloco }}</span>
      }
      <tf-enemy-changes [from]="workspace.published().enemies" [to]="workspace.table().enemies" />
      @if (oddCount(); as count) {
        <tf-notice tone="warning">{{ 'enemies.publishWarnings' | transloco: { count } }}</tf-notice>
      }
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'publishing.note' | transloco }}</mat-label>
        <input #note matInput [attr.maxlength]="maxNoteLength" />
      </mat-form-field>
      <tf-failure-notice [failure]="submission.failure()" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      <button matButton="filled" [disabled]="hasGaps()" (click)="publish(note.value)">
        {{ 'publishing.publish' | transloco }}
      </button>
    </mat-dialog-actions>
  `,
  styles:
    'mat-form-field { width: 100%; margin-block: 16px 4px } tf-notice { margin-top: 12px } .tf-tag { margin: 8px 8px 4px 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishDialog {
  private readonly dialog = inject(MatDialogRef);
  private readonly notifier = inject(Notifier);

  protected readonly workspace = inject(EnemyWorkspace);
  protected readonly submission = new Submission();
  protected readonly maxNoteLength = MAX_NOTE_LENGTH;
  protected readonly hasGaps = computed(() => gapsIn(this.workspace.table().enemies).length > 0);
  protected readonly oddCount = computed(() => {
    const { enemies, abilities } = this.workspace.table();
    const find = abilityFinder(abilities);
    return enemies.filter((enemy) => odditiesOf(enemy, (id) => !!find(id)).length > 0).length;
  });
  protected readonly otherChanges = computed(() => {
    const [before, after] = [this.workspace.published(), this.workspace.table()];
    const abilitiesOf = ({ abilities }: typeof before) =>
      JSON.stringify(
        abilities.map(({ id, name, effect, chance, strength, aliases }) => [
          id,
          name.tr,
          name.en,
          effect,
          chance,
          strength,
          aliases,
        ]),
      );
    return [
      ...(abilitiesOf(before) === abilitiesOf(after) ? [] : ['enemies.changes.abilities']),
      ...(changedSettings(before.settings, after.settings).length > 0 ? ['enemies.changes.settings'] : []),
    ];
  });

  protected publish(note: string): void {
    this.submission.send(this.workspace.publish(note), () => {
      this.notifier.show('publishing.published');
      this.dialog.close();
    });
  }
}
