import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  Injector,
  input,
  untracked,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatDialog, type MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { Actions, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { filter } from 'rxjs';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { warnBeforeUnload } from '../../shared/unsaved-work';
import { EditorApiActions, EditorPageActions } from '../draft/editor.actions';
import { selectConflict, selectEditor, selectSummary } from '../draft/editor.feature';
import { isDirty } from '../draft/editor.state';
import { NEW_SET } from '../draft/kept-changes';
import { QuestionDialog } from '../form/question-dialog';
import { GridIntake } from '../grid/grid-intake';
import { GridModel } from '../grid/grid-model';
import { SetGrid } from '../grid/set-grid';
import { PlayPanel } from '../play/play-panel';
import { ConflictDialog } from './conflict-dialog';
import { EditorHeader } from './editor-header';
import { EditorNotices } from './editor-notices';
import { JudgingSettings } from './judging-settings';
import { KeyHelp } from './key-help';
import { SaveStatus } from './save-status';

@Component({
  selector: 'tf-set-editor',
  imports: [
    EditorHeader,
    EditorNotices,
    ErrorState,
    JudgingSettings,
    KeyHelp,
    LoadingState,
    MatButton,
    MatIcon,
    PlayPanel,
    RouterLink,
    SaveStatus,
    SetGrid,
    TranslocoPipe,
  ],
  providers: [GridIntake, GridModel],
  templateUrl: './set-editor.html',
  styleUrl: './set-editor.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetEditor {
  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly dialog = inject(MatDialog);
  private readonly transloco = inject(TranslocoService);
  private readonly injector = inject(Injector);
  private readonly grid = viewChild(SetGrid);
  private readonly appLanguage = inject(LanguageChoice).current;
  private readonly editor = this.store.selectSignal(selectEditor);
  private readonly summary = this.store.selectSignal(selectSummary);

  /** From the address. */
  readonly id = input.required<string>();

  protected readonly model = inject(GridModel);
  protected readonly intake = inject(GridIntake);
  protected readonly isOpen = computed(() => this.editor().phase === 'open');
  protected readonly loadFailure = computed(() => this.editor().loadFailure);

  constructor() {
    effect(() => {
      const id = this.id();
      untracked(() => id !== this.summary()?.id && this.open());
    });

    // A new set, or her side of a conflict saved as a copy, gets its address with its first save.
    inject(Actions)
      .pipe(
        ofType(EditorApiActions.saved),
        filter(({ summary }) => summary.id !== this.id() && !this.router.currentNavigation()),
        takeUntilDestroyed(),
      )
      .subscribe(({ summary }) => void this.router.navigate(['/sets', summary.id], { replaceUrl: true }));

    const conflict = this.store.selectSignal(selectConflict);
    effect((onCleanup) => {
      const data = conflict();
      if (!data) return;
      // The dialog itself takes the focus, so that a keystroke meant for the grid presses no button.
      const options = { data, width: '45rem', maxWidth: '95vw', disableClose: true, autoFocus: 'dialog' };
      const dialog = untracked(() => this.dialog.open(ConflictDialog, { ...options, role: 'alertdialog' }));
      onCleanup(() => dialog.close());
    });

    effect((onCleanup) => {
      if (!this.model.isFormOpen()) return;
      const dialog = untracked(() => this.openForm());
      onCleanup(() => dialog.close());
    });

    // The browser keeps unsaved changes too, but many school computers wipe it when they restart.
    warnBeforeUnload(() => {
      this.store.dispatch(EditorPageActions.saveRequested());
      return isDirty(this.editor());
    });
    inject(DestroyRef).onDestroy(() => this.store.dispatch(EditorPageActions.closed()));
  }

  protected open(): void {
    if (this.id() !== NEW_SET) return this.store.dispatch(EditorPageActions.opened({ id: this.id() }));
    const title = this.transloco.translate('sets.editor.untitled');
    const blank = { title, language: this.appLanguage(), grade: null, subject: null, questions: [] };
    this.store.dispatch(EditorPageActions.openedBlank({ blank }));
  }

  /** Afterwards the cursor is on the question that she saw last. */
  private openForm(): MatDialogRef<QuestionDialog> {
    const dialog = this.dialog.open(QuestionDialog, {
      injector: this.injector,
      width: this.model.readOnly() ? '42.5rem' : '72.5rem',
      maxWidth: 'calc(100vw - 16px)',
      height: 'min(860px, 100% - 16px)',
      autoFocus: '[data-first]',
      restoreFocus: false,
    });
    dialog.afterClosed().subscribe(() => {
      this.model.closeForm();
      const cursor = this.model.cursor();
      if (cursor && this.isOpen()) this.grid()?.goTo(cursor);
    });
    return dialog;
  }
}
