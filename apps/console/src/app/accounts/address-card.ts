import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { isLocalOnly } from '@teneffus/client';
import { Submission } from '../core/remote';
import { SchoolAddress } from '../core/school-address';
import { SessionApiActions } from '../core/session.actions';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { AccountsApi } from './accounts-api';

/** Lets an admin confirm or change the address that links and printed keys carry. */
@Component({
  selector: 'tf-address-card',
  imports: [FormsModule, MatAutocompleteModule, MatButton, MatInputModule, Notice, TranslocoPipe],
  template: `
    <h2>{{ (isConfirmed() ? 'accounts.address.title' : 'accounts.address.question') | transloco }}</h2>
    <p class="tf-muted">{{ (isFixed() ? 'accounts.address.fixed' : 'accounts.address.lead') | transloco }}</p>
    <form (ngSubmit)="save()">
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'accounts.address.label' | transloco }}</mat-label>
        <input
          matInput
          name="url"
          inputmode="url"
          [disabled]="isFixed()"
          [matAutocomplete]="known"
          [(ngModel)]="typed"
        />
        <mat-autocomplete #known>
          @for (suggestion of suggestions(); track suggestion) {
            <mat-option [value]="suggestion">{{ suggestion }}</mat-option>
          }
        </mat-autocomplete>
      </mat-form-field>
      @if (!isFixed()) {
        <button [matButton]="isConfirmed() ? 'tonal' : 'filled'">
          {{ (isConfirmed() ? 'common.save' : 'accounts.address.confirm') | transloco }}
        </button>
      }
    </form>
    @if (submission.failure(); as failure) {
      <tf-notice tone="error">
        {{ (failure.code === 'invalid-request' ? 'accounts.address.invalid' : 'errors.' + failure.code) | transloco }}
      </tf-notice>
    } @else if (isLocalOnly()) {
      <tf-notice tone="warning">{{ 'accounts.address.localOnly' | transloco }}</tf-notice>
    }
  `,
  styles: `
    :host {
      margin-bottom: 24px;
    }
    form {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 12px;
    }
    form,
    tf-notice {
      margin-top: 16px;
    }
    mat-form-field {
      flex: 0 1 420px;
    }
  `,
  host: { class: 'tf-card tf-screen-only' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddressCard {
  private readonly api = inject(AccountsApi);
  private readonly store = inject(Store);
  private readonly notifier = inject(Notifier);
  private readonly address = inject(SchoolAddress);
  private readonly confirmed = computed(() => this.address.school()?.publicUrl);

  protected readonly isConfirmed = computed(() => Boolean(this.confirmed()));
  protected readonly isFixed = computed(() => this.address.school()?.publicUrlFixed === true);
  /** Best first: an address that this browser has just used is known to work, unless it is the server's own. */
  protected readonly suggestions = computed(() => {
    const all = new Set([this.address.here, ...(this.address.school()?.suggestedUrls ?? [])]);
    return [...all].sort((a, b) => Number(isLocalOnly(a)) - Number(isLocalOnly(b)));
  });
  protected readonly typed = linkedSignal(() => this.confirmed() ?? this.suggestions()[0] ?? '');
  private readonly url = computed(() => (this.typed().includes('://') ? '' : 'http://') + this.typed().trim());
  protected readonly isLocalOnly = computed(() => isLocalOnly(this.url()));
  protected readonly submission = new Submission();

  protected save(): void {
    this.submission.send(this.api.setAddress(this.url()), (school) => {
      this.store.dispatch(SessionApiActions.schoolChanged({ school }));
      this.notifier.show('accounts.address.saved');
    });
  }
}
