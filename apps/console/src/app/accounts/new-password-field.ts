import { ChangeDetectionStrategy, ChangeDetectorRef, Component, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormGroupDirective, ReactiveFormsModule, type FormControl } from '@angular/forms';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@teneffus/contracts';
import { PasswordToggle } from '../shared/password-toggle';

@Component({
  selector: 'tf-new-password-field',
  imports: [MatInputModule, PasswordToggle, ReactiveFormsModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <input #field matInput type="password" autocomplete="new-password" [formControl]="control()" />
      <tf-password-toggle matSuffix [field]="field" />
      <mat-hint>{{ 'accounts.passwordHint' | transloco: length }}</mat-hint>
      <mat-error>{{ 'accounts.passwordInvalid' | transloco: length }}</mat-error>
    </mat-form-field>
  `,
  styles: ':host { display: grid; margin-bottom: 16px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewPasswordField {
  readonly label = input.required<string>();
  readonly control = input.required<FormControl<string>>();
  protected readonly length = { min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH };

  constructor() {
    // A submit changes none of the inputs, yet must show the error.
    const view = inject(ChangeDetectorRef);
    inject(FormGroupDirective)
      .ngSubmit.pipe(takeUntilDestroyed())
      .subscribe(() => view.markForCheck());
  }
}
