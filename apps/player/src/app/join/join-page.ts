import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { HeldToken } from '@teneffus/client/pupil';
import { OpenApi } from '@teneffus/client/saving';
import type { PupilToken } from '@teneffus/contracts';
import { Keypad } from '@teneffus/ui';

@Component({
  selector: 'tf-join-page',
  imports: [Keypad, TranslocoPipe],
  template: `
    <h1>{{ (isRefused() ? 'join.unknown' : 'join.title') | transloco }}</h1>
    <output>{{ code() }}</output>
    <tf-keypad [value]="code()" [maxLength]="8" (valueChange)="enter($event)" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinPage {
  private readonly api = inject(OpenApi);
  private readonly token = inject(HeldToken);
  private readonly router = inject(Router);

  protected readonly code = signal('');
  protected readonly isRefused = signal(false);

  protected async enter(code: string): Promise<void> {
    this.code.set(code);
    if (code.length < 8) return;
    const reply = await this.api.post<PupilToken>('pupil/session', { code });
    this.code.set('');
    this.isRefused.set(!reply.ok);
    if (!reply.ok) return;
    this.token.hold(reply.body, { isInLesson: false });
    await this.router.navigate(['/me'], { replaceUrl: true });
  }
}
