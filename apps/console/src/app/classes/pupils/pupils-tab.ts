import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassDetail, Pupil } from '@teneffus/contracts';
import { Submission } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { Notifier } from '../../shared/notifier';
import { ClassesApi } from '../classes-api';
import { fullName } from '../full-name';
import { OpenClass } from '../open-class';
import { openDialog } from '../open-dialog';
import { MoveDialog, type Moving } from './move-dialog';
import { OwnSettingsDialog } from './own-settings-dialog';
import { PupilDialog, type PupilEditing } from './pupil-dialog';

/** It is often on the projector, so every row looks the same whatever the pupil's own settings are. */
@Component({
  selector: 'tf-pupils-tab',
  imports: [EmptyState, MatButton, MatCheckbox, MatIcon, MatIconButton, MatMenuModule, RouterLink, TranslocoPipe],
  templateUrl: './pupils-tab.html',
  styleUrl: './pupils-tab.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilsTab {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject(MatDialog);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));
  private readonly tickedIds = signal<string[]>([]);

  protected readonly open = inject(OpenClass);
  protected readonly fullName = fullName;
  protected readonly gone = computed(() => this.open.detail().pupils.filter(({ hasLeft }) => hasLeft));
  protected readonly ticked = computed(() => this.open.pupils().filter(({ id }) => this.tickedIds().includes(id)));

  protected tick({ id }: Pupil, isTicked: boolean): void {
    this.tickedIds.update((ids) => (isTicked ? [...ids, id] : ids.filter((other) => other !== id)));
  }

  protected untickAll(): void {
    this.tickedIds.set([]);
  }

  protected edit(pupil?: Pupil): void {
    const editing: PupilEditing = { classId: this.open.id(), pupil, saved: (detail) => this.open.show(detail) };
    openDialog(this.dialog, PupilDialog, editing);
  }

  protected adjust(pupil: Pupil): void {
    openDialog<ClassDetail>(this.dialog, OwnSettingsDialog, pupil).subscribe((detail) => this.open.show(detail));
  }

  protected move(pupils: Pupil[]): void {
    const moving: Moving = { classId: this.open.id(), pupils };
    openDialog<ClassDetail>(this.dialog, MoveDialog, moving).subscribe((detail) => this.open.show(detail));
  }

  protected markLeft(pupil: Pupil): void {
    this.submission.send(this.api.updatePupil(pupil.id, { hasLeft: true }), (detail) => {
      this.open.show(detail);
      this.notifier.show('classes.pupils.left', { name: fullName(pupil) });
    });
  }
}
