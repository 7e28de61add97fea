import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, type FormGroupDirective } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { changePasswordSchema, updateAccountSchema } from '@teneffus/contracts';
import { Submission } from '../core/remote';
import { SessionApiActions } from '../core/session.actions';
import { selectUser } from '../core/session.state';
import { FailureNotice } from '../shared/failure-notice';
import { Notifier } from '../shared/notifier';
import { PageHeader } from '../shared/page-header';
import { fits } from '../shared/validators';
import { AccountsApi } from './accounts-api';
import { NewPasswordField } from './new-password-field';

@Component({
  selector: 'tf-account-page',
  imports: [FailureNotice, MatButton, MatInputModule, NewPasswordField, PageHeader, ReactiveFormsModule, TranslocoPipe],
  templateUrl: './account-page.html',
  styles: `
    :host {
      display: block;
      max-width: 560px;
      margin: auto;
    }
    .tf-card {
      display: flex;
      margin-bottom: 20px;
    }
    h2 {
      margin-bottom: 12px;
    }
    p {
      margin: -12px 0 12px;
    }
    button {
      align-self: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AccountPage {
  private readonly api = inject(AccountsApi);
  private readonly store = inject(Store);
  private readonly notifier = inject(Notifier);
  private readonly forms = inject(NonNullableFormBuilder);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly user = this.store.selectSignal(selectUser);
  protected readonly passwordChange = new Submission();
  protected readonly name = this.forms.group({
    displayName: [this.user()?.displayName ?? '', fits(updateAccountSchema.shape.displayName)],
  });
  protected readonly passwords = this.forms.group({
    currentPassword: ['', fits(changePasswordSchema.shape.currentPassword)],
    newPassword: ['', fits(changePasswordSchema.shape.newPassword)],
  });

  protected rename(): void {
    if (this.name.invalid) return;
    this.submission.send(this.api.rename(this.name.getRawValue().displayName), (user) => {
      this.store.dispatch(SessionApiActions.userChanged({ user }));
      this.notifier.show('accounts.mine.renamed');
    });
  }

  protected changePassword(form: FormGroupDirective): void {
    if (this.passwords.invalid) return;
    this.passwordChange.send(this.api.changePassword(this.passwords.getRawValue()), () => {
      form.resetForm();
      this.notifier.show('accounts.mine.passwordChanged');
    });
  }

  protected endOtherSessions(): void {
    this.submission.send(this.api.endOtherSessions(), () => this.notifier.show('accounts.mine.othersEnded'));
  }
}
