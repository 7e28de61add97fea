import { ChangeDetectionStrategy, Component, inject, Injector, signal, viewChild } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatTabsModule } from '@angular/material/tabs';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { MAX_LEVELS } from '@teneffus/contracts';
import { MAX_LEVEL_FILE_BYTES, readLevelFile, writeLevelFile } from '@teneffus/formats/levels';
import type { Level } from '@teneffus/games/match3';
import { DraftNotice } from '../publishing/draft-notice';
import { VersionHistory } from '../publishing/version-history';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { PageHeader } from '../shared/page-header';
import { saveFile } from '../shared/save-file';
import { warnBeforeUnload, type HoldsWork } from '../shared/unsaved-work';
import { blankLevel } from './editor/edits';
import { LevelEditor } from './editor/level-editor';
import { ImportLevelsDialog } from './import-levels-dialog';
import { LevelList } from './level-list';
import { LevelWorkspace, NO_ID_YET } from './level-workspace';
import { PostingCard } from './posting-card';
import { PublishLevelsDialog } from './publish-levels-dialog';

@Component({
  selector: 'tf-levels-page',
  imports: [
    DraftNotice,
    ErrorState,
    LevelEditor,
    LevelList,
    LoadingState,
    MatButton,
    MatIcon,
    MatTabsModule,
    PageHeader,
    PostingCard,
    TranslocoPipe,
    VersionHistory,
  ],
  providers: [LevelWorkspace],
  templateUrl: './levels-page.html',
  styles: '.tab { display: block; margin: 20px 0 4px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelsPage implements HoldsWork {
  private readonly dialog = inject(MatDialog);
  private readonly dialogOptions = { injector: inject(Injector), width: '35rem', autoFocus: 'dialog' };
  private readonly transloco = inject(TranslocoService);
  private readonly editor = viewChild(LevelEditor);

  protected readonly workspace = inject(LevelWorkspace);
  protected readonly maxLevels = MAX_LEVELS;
  protected readonly edited = signal<Level | null>(null);

  constructor() {
    warnBeforeUnload(() => this.hasUnsavedWork());
  }

  hasUnsavedWork(): boolean {
    return this.editor()?.isDirty() ?? false;
  }

  protected edit(level = blankLevel(NO_ID_YET)): void {
    this.edited.set(level);
    scrollTo(0, 0);
  }

  protected export(): void {
    const name = `${this.transloco.translate('levels.fileName')}.json`;
    saveFile(name, writeLevelFile(this.workspace.levels()), 'application/json');
  }

  protected async import(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    if (!file) return;
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await file
      .slice(0, MAX_LEVEL_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    picker.value = '';
    this.dialog.open(ImportLevelsDialog, { ...this.dialogOptions, data: readLevelFile(new Uint8Array(bytes)) });
  }

  protected publish(): void {
    this.dialog.open(PublishLevelsDialog, this.dialogOptions);
  }
}
