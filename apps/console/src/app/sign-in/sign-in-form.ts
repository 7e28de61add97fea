import { ChangeDetectionStrategy, Component, DestroyRef, inject, input } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { signInSchema } from '@teneffus/contracts';
import { SignInFormActions } from '../core/session.actions';
import { selectSignIn } from '../core/session.state';
import { FailureNotice } from '../shared/failure-notice';
import { PasswordToggle } from '../shared/password-toggle';
import { fits } from '../shared/validators';

@Component({
  selector: 'tf-sign-in-form',
  imports: [FailureNotice, MatButton, MatCheckbox, MatInputModule, PasswordToggle, ReactiveFormsModule, TranslocoPipe],
  templateUrl: './sign-in-form.html',
  styles: `
    mat-checkbox {
      margin: -8px 0 0 -8px;
    }
    small {
      margin: -6px 0 20px 36px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInForm {
  /** When given, only this person can sign in. */
  readonly username = input<string>();

  private readonly store = inject(Store);
  protected readonly request = this.store.selectSignal(selectSignIn);
  protected readonly form = inject(NonNullableFormBuilder).group({
    username: ['', fits(signInSchema.shape.username)],
    password: ['', fits(signInSchema.shape.password)],
    remember: false,
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.store.dispatch(SignInFormActions.closed()));
  }

  protected submit(): void {
    const username = this.username();
    if (username) this.form.patchValue({ username });
    if (this.form.valid) this.store.dispatch(SignInFormActions.submitted({ credentials: this.form.getRawValue() }));
  }
}
