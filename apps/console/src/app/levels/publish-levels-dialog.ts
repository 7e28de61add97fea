import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_NOTE_LENGTH } from '@teneffus/contracts';
import type { Level } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { botsJob, LOWEST_FAIR_RATE } from './bots/bots-job';
import { LevelWorkspace } from './level-workspace';

const idsInBoth = (levels: Level[], others: Level[]) =>
  levels.filter(({ id }) => others.some((other) => other.id === id)).map(({ id }) => id);

@Component({
  selector: 'tf-publish-levels-dialog',
  imports: [FailureNotice, MatButton, MatDialogModule, MatInputModule, Notice, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'publishing.publishQuestion' | transloco }}</h2>
    <mat-dialog-content>
      <p>{{ 'levels.publishEffect' | transloco }}</p>
      <ul class="tf-rows">
        @for (entry of changes(); track entry.level.id) {
          <li>
            <strong class="grows">{{ entry.level.name[language()] }}</strong>
            <span class="tf-tag tf-tone-warning">{{ 'levels.change.' + entry.change | transloco }}</span>
          </li>
        }
        @if (isReordered()) {
          <li>{{ 'levels.change.order' | transloco }}</li>
        }
      </ul>
      @for (level of tooHard(); track level.id) {
        <tf-notice tone="warning"
          ><strong>{{ level.name[language()] }}:</strong> {{ 'levels.bots.tooHard' | transloco }}</tf-notice
        >
      }
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'publishing.note' | transloco }}</mat-label>
        <input #note matInput [attr.maxlength]="maxNoteLength" />
      </mat-form-field>
      <tf-failure-notice [failure]="submission.failure()" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      <button matButton="filled" (click)="publish(note.value)">{{ 'publishing.publish' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: 'mat-form-field { width: 100%; margin-block: 16px 4px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishLevelsDialog {
  private readonly dialog = inject(MatDialogRef);
  private readonly notifier = inject(Notifier);
  private readonly workspace = inject(LevelWorkspace);
  private readonly bots = botsJob();
  private readonly tried = this.workspace.levels().filter((level) => this.workspace.changeOf(level));

  protected readonly language = inject(LanguageChoice).current;
  protected readonly submission = new Submission();
  protected readonly maxNoteLength = MAX_NOTE_LENGTH;
  protected readonly changes = computed(() => {
    const levels = this.workspace.levels();
    const gone = this.workspace.published().filter(({ id }) => !levels.some((level) => level.id === id));
    return [
      ...levels.map((level) => ({ level, change: this.workspace.changeOf(level) })).filter(({ change }) => change),
      ...gone.map((level) => ({ level, change: 'removed' })),
    ];
  });
  protected readonly isReordered = computed(() => {
    const [before, after] = [this.workspace.published(), this.workspace.levels()];
    return idsInBoth(before, after).join() !== idsInBoth(after, before).join();
  });
  protected readonly tooHard = computed(() =>
    this.tried.filter((_, place) => (this.bots.result()?.[place]?.[0]?.winRate ?? 1) < LOWEST_FAIR_RATE),
  );

  constructor() {
    if (this.tried.length > 0) this.bots.start({ levels: this.tried, bots: ['greedy'] });
  }

  protected publish(note: string): void {
    this.submission.send(this.workspace.publish(note), () => {
      this.notifier.show('publishing.published');
      this.dialog.close();
    });
  }
}
