import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';

/** Shows or hides what is typed in a password field. */
@Component({
  selector: 'tf-password-toggle',
  imports: [MatIcon, MatIconButton, TranslocoPipe],
  template: `
    <button
      matIconButton
      type="button"
      [attr.aria-label]="'signIn.showPassword' | transloco"
      [attr.aria-pressed]="shown()"
      (click)="toggle()"
    >
      <mat-icon>{{ shown() ? 'visibility_off' : 'visibility' }}</mat-icon>
    </button>
  `,
  styles: ':host { display: block; margin-right: 4px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PasswordToggle {
  readonly field = input.required<HTMLInputElement>();

  protected readonly shown = signal(false);

  protected toggle(): void {
    this.shown.update((shown) => !shown);
    this.field().type = this.shown() ? 'text' : 'password';
  }
}
