import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { newPasswordSchema, updateAccountSchema, usernameSchema, type LinkInfo } from '@teneffus/contracts';
import { throwError } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { SessionApi } from '../core/session-api';
import { SessionApiActions } from '../core/session.actions';
import { EmptyState } from '../shared/empty-state';
import { ErrorState } from '../shared/error-state';
import { FailureNotice } from '../shared/failure-notice';
import { LoadingState } from '../shared/loading-state';
import { fits } from '../shared/validators';
import { Entrance } from '../sign-in/entrance';
import { NewPasswordField } from './new-password-field';

/** Where a one-time link lands: the first admin's, an invitation, or a password reset. */
@Component({
  selector: 'tf-welcome-page',
  imports: [
    EmptyState,
    Entrance,
    ErrorState,
    FailureNotice,
    LoadingState,
    MatButton,
    MatInputModule,
    NewPasswordField,
    ReactiveFormsModule,
    RouterLink,
    TranslocoPipe,
  ],
  templateUrl: './welcome-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WelcomePage {
  private readonly api = inject(SessionApi);
  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly token = toSignal(inject(ActivatedRoute).fragment, { requireSync: true });

  protected readonly link = new Loaded(this.token, (token) =>
    token ? this.api.inspectLink(token) : throwError(() => ({ code: 'link-invalid' })),
  );
  protected readonly submission = new Submission();
  protected readonly form = inject(NonNullableFormBuilder).group({
    displayName: ['', fits(updateAccountSchema.shape.displayName)],
    username: ['', fits(usernameSchema)],
    password: ['', fits(newPasswordSchema)],
  });

  constructor() {
    effect(() => {
      const link = this.link.value();
      this.form.reset({ displayName: link?.displayName ?? '', username: link?.username ?? '' });
    });
  }

  protected submit(): void {
    if (this.form.invalid) return;
    this.submission.send(this.api.redeemLink({ ...this.form.getRawValue(), token: this.token() ?? '' }), (session) => {
      this.store.dispatch(SessionApiActions.signedIn({ session }));
      // The first admin's next job is to invite the teachers.
      void this.router.navigateByUrl(this.link.value()?.kind === 'setup' ? '/teachers' : '/', { replaceUrl: true });
    });
  }

  protected text(link: LinkInfo | null, part: string): string {
    return `accounts.welcome.${link?.kind ?? 'invitation'}.${part}`;
  }
}
