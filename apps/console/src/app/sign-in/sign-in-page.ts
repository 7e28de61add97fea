import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Actions, ofType } from '@ngrx/effects';
import { SessionApiActions } from '../core/session.actions';
import { Entrance } from './entrance';
import { SignInForm } from './sign-in-form';

@Component({
  selector: 'tf-sign-in-page',
  imports: [Entrance, SignInForm, TranslocoPipe],
  template: `
    <tf-entrance [heading]="'signIn.title' | transloco" [lead]="'signIn.lead' | transloco">
      <tf-sign-in-form />
      <details>
        <summary>{{ 'signIn.forgot' | transloco }}</summary>
        <p>{{ 'signIn.forgotTeacher' | transloco }}</p>
        <p>{{ 'signIn.forgotAdmin' | transloco }}</p>
        <code>{{ 'signIn.forgotCommand' | transloco }}</code>
      </details>
    </tf-entrance>
  `,
  styles: `
    details {
      margin-top: 12px;
      font-size: 15px;
    }
    summary {
      padding: 12px 0;
      color: var(--mat-sys-primary);
      font-weight: 700;
      cursor: pointer;
    }
    p {
      margin-bottom: 8px;
    }
    code {
      display: block;
      padding: 8px 12px;
      border-radius: 8px;
      background: var(--mat-sys-surface-container);
      font-size: 13px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignInPage {
  /** The console's page that she was on her way to. */
  readonly next = input<string>();

  constructor() {
    const router = inject(Router);
    inject(Actions)
      .pipe(ofType(SessionApiActions.signedIn), takeUntilDestroyed())
      .subscribe(() => void router.navigateByUrl(this.next() ?? '/', { replaceUrl: true }));
  }
}
