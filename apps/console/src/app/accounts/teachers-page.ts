import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule, type NgForm } from '@angular/forms';
import { MatButton, MatIconButton } from '@angular/material/button';
import type { ErrorStateMatcher } from '@angular/material/core';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { Invitation, UpdateUser, User } from '@teneffus/contracts';
import { filter, forkJoin } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { SessionApiActions } from '../core/session.actions';
import { selectSchool, selectUser } from '../core/session.state';
import { Avatar } from '../shared/avatar';
import { Confirmer } from '../shared/confirmer';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { LocalDatePipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { PageHeader } from '../shared/page-header';
import { AccountsApi } from './accounts-api';
import { AddressCard } from './address-card';
import { LinkDialog, type LinkToHandOver } from './link-dialog';

const CHANGES = {
  disable: { disabled: true },
  enable: { disabled: false },
  promote: { role: 'admin' },
  demote: { role: 'teacher' },
} satisfies Record<string, UpdateUser>;

@Component({
  selector: 'tf-teachers-page',
  imports: [
    AddressCard,
    Avatar,
    ErrorState,
    FormsModule,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatIcon,
    MatIconButton,
    MatInputModule,
    MatMenuModule,
    PageHeader,
    TranslocoPipe,
  ],
  templateUrl: './teachers-page.html',
  styleUrl: './teachers-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeachersPage {
  private readonly api = inject(AccountsApi);
  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly dialog = inject(MatDialog);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly me = this.store.selectSignal(selectUser);
  protected readonly school = this.store.selectSignal(selectSchool);
  /** The field is empty again after an invitation, and leaving it so is no fault. */
  protected readonly onlyOnSubmit: ErrorStateMatcher = {
    isErrorState: (field, form) => !!field?.invalid && !!form?.submitted,
  };
  protected readonly invitee = signal('');
  protected readonly staff = new Loaded(
    () => null,
    () => forkJoin({ users: this.api.users(), invitations: this.api.invitations() }),
  );

  protected invite(form: NgForm): void {
    if (form.invalid) return;
    const name = this.invitee().trim();
    this.submission.send(this.api.invite(name), (link) => {
      form.resetForm({ name: '' });
      this.staff.reload();
      this.handOver({ ...link, kind: 'invitation', name });
    });
  }

  protected withdraw({ id }: Invitation): void {
    this.submission.send(this.api.withdrawInvitation(id), () => this.staff.reload());
  }

  protected resetPassword({ id, displayName: name }: User): void {
    this.submission.send(this.api.resetLink(id), (link) => this.handOver({ ...link, kind: 'reset', name }));
  }

  protected change({ id, displayName: name }: User, kind: keyof typeof CHANGES): void {
    const key = `accounts.teachers.${kind}`;
    const texts = { title: `${key}.question`, message: `${key}.effect`, confirm: `${key}.action` };
    this.confirmer
      .ask({ ...texts, values: { name }, destructive: kind === 'disable' })
      .pipe(filter(Boolean))
      .subscribe(() => this.submission.send(this.api.updateUser(id, CHANGES[kind]), (user) => this.showChanged(user)));
  }

  private showChanged(user: User): void {
    this.store.dispatch(SessionApiActions.userChanged({ user }));
    if (this.me()?.role === 'admin') this.staff.reload();
    else void this.router.navigateByUrl('/');
  }

  private handOver(link: LinkToHandOver): void {
    this.dialog.open(LinkDialog, { data: link, width: '35rem' });
  }
}
