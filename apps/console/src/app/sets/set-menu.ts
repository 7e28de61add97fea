import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { SetSummary } from '@teneffus/contracts';
import { SetMenuActions } from './set.actions';

@Component({
  selector: 'tf-set-menu',
  imports: [MatIcon, MatIconButton, MatMenuModule, RouterLink, TranslocoPipe],
  template: `
    <button
      matIconButton
      [matMenuTriggerFor]="menu"
      [attr.aria-label]="'sets.menu.label' | transloco: { title: set().title }"
    >
      <mat-icon>more_vert</mat-icon>
    </button>
    <mat-menu #menu xPosition="before">
      <ng-template matMenuContent>
        <button mat-menu-item (click)="copy()">
          <mat-icon>content_copy</mat-icon>{{ 'sets.menu.copy' | transloco }}
        </button>
        @if (set().origin === 'mine') {
          <button mat-menu-item (click)="toggleSharing()">
            <mat-icon>{{ set().shared ? 'lock' : 'group' }}</mat-icon>
            {{ (set().shared ? 'sets.menu.unshare' : 'sets.menu.share') | transloco }}
          </button>
        }
        <button mat-menu-item (click)="export()">
          <mat-icon>download</mat-icon>{{ 'import.export.menu' | transloco }}
        </button>
        @if (set().questionCount > 0) {
          <a mat-menu-item routerLink="/games/file" [queryParams]="{ set: set().id }">
            <mat-icon>usb</mat-icon>{{ 'oneFile.title' | transloco }}
          </a>
        }
        @if (set().origin === 'mine') {
          <button mat-menu-item (click)="delete()"><mat-icon>delete</mat-icon>{{ 'common.delete' | transloco }}</button>
        }
      </ng-template>
    </mat-menu>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetMenu {
  private readonly store = inject(Store);

  readonly set = input.required<SetSummary>();

  protected copy(): void {
    this.store.dispatch(SetMenuActions.copyChosen({ set: this.set() }));
  }

  protected toggleSharing(): void {
    this.store.dispatch(SetMenuActions.sharingChosen({ set: this.set(), shared: !this.set().shared }));
  }

  protected export(): void {
    this.store.dispatch(SetMenuActions.exportChosen({ set: this.set() }));
  }

  protected delete(): void {
    this.store.dispatch(SetMenuActions.deleteChosen({ set: this.set() }));
  }
}
