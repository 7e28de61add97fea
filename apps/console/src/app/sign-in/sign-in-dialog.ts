import { ChangeDetectionStrategy, Component, inject, type Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialog, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import { Actions, ofType } from '@ngrx/effects';
import type { User } from '@teneffus/contracts';
import { firstValueFrom } from 'rxjs';
import { SessionApiActions } from '../core/session.actions';
import { SignInForm } from './sign-in-form';

@Component({
  selector: 'tf-sign-in-dialog',
  imports: [MatButton, MatDialogModule, SignInForm, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'signIn.again.title' | transloco }}</h2>
    <mat-dialog-content>
      <p>{{ 'signIn.again.message' | transloco }}</p>
      <tf-sign-in-form [username]="user.username" />
    </mat-dialog-content>
    <mat-dialog-actions align="center">
      <button matButton [mat-dialog-close]="false">{{ 'signIn.again.later' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: 'p { margin-bottom: 24px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInDialog {
  protected readonly user = inject<User>(MAT_DIALOG_DATA);

  constructor() {
    const dialog = inject(MatDialogRef);
    inject(Actions)
      .pipe(ofType(SessionApiActions.signedIn), takeUntilDestroyed())
      .subscribe(({ session }) => dialog.close(session.user.id === this.user.id));
  }
}

/** True once this user has signed in again. */
export async function askToSignInAgain(injector: Injector, user: User): Promise<boolean> {
  const dialog = injector.get(MatDialog).open<SignInDialog, User, boolean>(SignInDialog, {
    data: user,
    width: '27.5rem',
    disableClose: true,
    autoFocus: '[type=password]',
  });
  return (await firstValueFrom(dialog.afterClosed())) === true;
}
