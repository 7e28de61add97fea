import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassDetail } from '@teneffus/contracts';
import { filter, type Observable } from 'rxjs';
import { Submission } from '../../core/remote';
import { Confirmer } from '../../shared/confirmer';
import { Notifier } from '../../shared/notifier';
import { ClassesApi } from '../classes-api';
import { NameDialog, type Naming } from '../name-dialog';
import { OpenClass } from '../open-class';
import { openDialog } from '../open-dialog';
import { openSharing } from '../sharing/sharing-dialog';
import { ClassSettingsDialog } from './class-settings-dialog';

/** What can be done to the class as a whole. */
@Component({
  selector: 'tf-class-actions',
  imports: [MatButton, MatIcon, MatIconButton, MatMenuModule, RouterLink, TranslocoPipe],
  template: `
    @let detail = open.detail();
    @if (!detail.isArchived && detail.pupilCount > 0) {
      <a matButton="tonal" routerLink="/games/new" [queryParams]="{ classId: detail.id }">
        <mat-icon>play_arrow</mat-icon>{{ 'classes.playOnBoard' | transloco }}
      </a>
      <a matButton="tonal" routerLink="/live/new" [queryParams]="{ classId: detail.id }">
        <mat-icon>sensors</mat-icon>{{ 'live.open.title' | transloco }}
      </a>
    }
    <button matButton (click)="share()">
      <mat-icon>group_add</mat-icon>{{ 'classes.sharing.action' | transloco }}
    </button>
    @if (detail.isArchived) {
      <button matButton="tonal" (click)="restore()">
        <mat-icon>unarchive</mat-icon>{{ 'classes.restore.confirm' | transloco }}
      </button>
    } @else {
      <button matButton (click)="edit()">
        <mat-icon>settings</mat-icon>{{ 'classes.settings.title' | transloco }}
      </button>
    }
    @if (!detail.isArchived || detail.pupils.length === 0) {
      <button matIconButton [matMenuTriggerFor]="menu" [attr.aria-label]="'classes.menu' | transloco">
        <mat-icon>more_vert</mat-icon>
      </button>
    }
    <mat-menu #menu xPosition="before">
      @if (!detail.isArchived) {
        <button mat-menu-item (click)="archive()">
          <mat-icon>inventory_2</mat-icon>{{ 'classes.archive.action' | transloco }}
        </button>
      }
      @if (detail.pupils.length === 0) {
        <button mat-menu-item (click)="delete()">
          <mat-icon>delete</mat-icon>{{ 'classes.delete.action' | transloco }}
        </button>
      }
    </mat-menu>
  `,
  styles: ':host { display: contents }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassActions {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject(MatDialog);
  private readonly router = inject(Router);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly open = inject(OpenClass);

  protected edit(): void {
    openDialog<ClassDetail>(this.dialog, ClassSettingsDialog, this.open.detail()).subscribe((detail) =>
      this.open.show(detail),
    );
  }

  protected share(): void {
    openSharing(this.dialog, { schoolClass: this.open.detail(), reach: 'mine' }).subscribe((hasLeft) => {
      if (hasLeft) this.leave();
      else this.open.reload();
    });
  }

  protected restore(): void {
    const { id, name } = this.open.detail();
    const naming: Naming = { purpose: 'restore', name, save: (typed) => this.api.restore(id, typed) };
    openDialog<ClassDetail>(this.dialog, NameDialog, naming).subscribe((detail) => this.open.show(detail));
  }

  protected archive(): void {
    const { id, name } = this.open.detail();
    this.confirm('archive', this.api.endYear([{ id, from: name, to: null }]));
  }

  protected delete(): void {
    this.confirm('delete', this.api.delete(this.open.id()));
  }

  private confirm(kind: 'archive' | 'delete', call: Observable<unknown>): void {
    const key = `classes.${kind}`;
    const texts = { title: `${key}.question`, message: `${key}.effect`, confirm: `${key}.action` };
    this.confirmer
      .ask({ ...texts, values: { name: this.open.detail().name }, destructive: kind === 'delete' })
      .pipe(filter(Boolean))
      .subscribe(() => this.submission.send(call, () => this.leave()));
  }

  private leave(): void {
    void this.router.navigate(['/classes'], { replaceUrl: true });
  }
}
