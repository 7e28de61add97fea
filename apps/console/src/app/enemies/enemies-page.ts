import { ChangeDetectionStrategy, Component, inject, Injector, viewChild } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { MatTabsModule } from '@angular/material/tabs';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { writeEnemiesCsv, writeEnemiesXlsx } from '@teneffus/formats';
import type { Enemy } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { filter } from 'rxjs';
import { ImportDialog, type ImportDialogData } from '../import/import-dialog';
import { DraftNotice } from '../publishing/draft-notice';
import { VersionHistory } from '../publishing/version-history';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { PageHeader } from '../shared/page-header';
import { FILE_TYPES, saveFile } from '../shared/save-file';
import { warnBeforeUnload, type HoldsWork } from '../shared/unsaved-work';
import { AbilityList } from './abilities/ability-list';
import { ApplyImportDialog } from './changes/apply-import-dialog';
import { PublishDialog } from './changes/publish-dialog';
import { EnemyWorkspace } from './enemy-workspace';
import { BalanceLab } from './lab/balance-lab';
import { EnemyList } from './list/enemy-list';
import { SettingsForm } from './settings-form';

const TEMPLATE_ROWS = 13;

@Component({
  selector: 'tf-enemies-page',
  imports: [
    AbilityList,
    BalanceLab,
    DraftNotice,
    EnemyList,
    ErrorState,
    LoadingState,
    MatButton,
    MatIcon,
    MatMenuModule,
    MatTabsModule,
    PageHeader,
    SettingsForm,
    TranslocoPipe,
    VersionHistory,
  ],
  providers: [EnemyWorkspace],
  templateUrl: './enemies-page.html',
  styles: `
    .tab {
      display: block;
      padding: 20px 0 4px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EnemiesPage implements HoldsWork {
  private readonly dialog = inject(MatDialog);
  private readonly injector = inject(Injector);
  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;
  private readonly settingsForm = viewChild(SettingsForm);

  protected readonly workspace = inject(EnemyWorkspace);

  constructor() {
    warnBeforeUnload(() => this.hasUnsavedWork());
  }

  hasUnsavedWork(): boolean {
    return this.settingsForm()?.isDirty() ?? false;
  }

  protected import(): void {
    const { enemies, abilities } = this.workspace.table();
    const data: ImportDialogData = {
      language: this.language(),
      profile: {
        kind: 'enemies',
        target: { abilities },
        refusesErrors: true,
        fieldWidths: '5fr 12fr 5fr 5fr 5fr 5fr 6fr 11fr 15fr',
        template: () => writeEnemiesXlsx(enemies.slice(0, TEMPLATE_ROWS)),
      },
    };
    this.dialog
      .open<ImportDialog, ImportDialogData, Enemy[] | ''>(ImportDialog, {
        data,
        width: '80rem',
        maxWidth: 'calc(100vw - 24px)',
      })
      .afterClosed()
      .pipe(filter(Boolean))
      .subscribe((imported) =>
        this.dialog.open(ApplyImportDialog, { ...this.wide(), data: imported, disableClose: true }),
      );
  }

  protected export(format: keyof typeof FILE_TYPES): void {
    const { enemies } = this.workspace.table();
    const bytes = format === 'csv' ? writeEnemiesCsv(enemies, this.language()) : writeEnemiesXlsx(enemies);
    saveFile(`${this.transloco.translate('enemies.fileName')}.${format}`, bytes, FILE_TYPES[format]);
  }

  protected publish(): void {
    this.dialog.open(PublishDialog, this.wide());
  }

  private wide() {
    return { injector: this.injector, width: '53.75rem', maxWidth: 'calc(100vw - 24px)', autoFocus: 'dialog' };
  }
}
