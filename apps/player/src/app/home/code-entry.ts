import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure, FailureCode } from '@teneffus/client';
import { Codes } from '@teneffus/client/saving';
import type * as contracts from '@teneffus/contracts';
import { Keypad } from '@teneffus/ui';

// The player takes only types from the contracts, so the compiler keeps this equal to theirs.
const CODE_LENGTH: typeof contracts.CODE_LENGTH = 6;

const FAILURE_TEXTS: Partial<Record<FailureCode, string>> = {
  'code-unknown': 'shell.code.unknown',
  'code-expired': 'shell.code.expired',
  'run-closed': 'shell.code.closed',
  'too-many-attempts': 'shell.code.tooMany',
};

/** A pupil who types her card's code here is still typing when it is refused, and must get to read why. */
const CARD_IS_LONGER_BY = 2;

/** Opens a prepared game or a set as soon as the last digit of its code is in. */
@Component({
  selector: 'tf-code-entry',
  imports: [Keypad, TranslocoPipe],
  template: `
    <h2>{{ 'shell.code.title' | transloco }}</h2>
    <output [attr.aria-label]="'shell.code.title' | transloco" [class.refused]="failure()">
      @for (place of places; track place) {
        <span [class.next]="place === code().length">{{ code()[place] }}</span>
      }
    </output>
    <p role="status" [class.refused]="failure()">
      {{ message() | transloco: { seconds: failure()?.retryAfterSeconds } }}
    </p>
    <tf-keypad [value]="code()" [maxLength]="places.length" [disabled]="isOpening()" (valueChange)="enter($event)" />
  `,
  styleUrl: './code-entry.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeEntry {
  /** Whether a set's code stays on this page, and emits `setOpened`. */
  readonly keepsSets = input(false);
  readonly setOpened = output();

  private readonly codes = inject(Codes);
  private readonly router = inject(Router);

  protected readonly places = Array.from({ length: CODE_LENGTH }, (_, place) => place);
  protected readonly code = signal('');
  readonly isOpening = computed(() => this.code().length === CODE_LENGTH);
  protected readonly failure = signal<ApiFailure | null>(null);

  protected readonly message = computed(() => {
    const failure = this.failure();
    if (failure) return FAILURE_TEXTS[failure.code] ?? 'shell.code.offline';
    return this.isOpening() ? 'shell.code.opening' : 'shell.code.hint';
  });

  constructor() {
    // The console links here with `#code=…`.
    inject(ActivatedRoute)
      .fragment.pipe(takeUntilDestroyed())
      .subscribe((fragment) => {
        const linked = new URLSearchParams(fragment ?? '').get('code') ?? '';
        if (/^\d+$/.test(linked)) void this.enter(linked.slice(0, CODE_LENGTH), { replaceUrl: true });
      });
  }

  protected async enter(code: string, { replaceUrl = false } = {}): Promise<void> {
    this.code.set(code);
    if (code.length > CARD_IS_LONGER_BY) this.failure.set(null);
    if (code.length < CODE_LENGTH) return;

    const reply = await this.codes.open(code);
    if (!reply.ok) this.failure.set(reply.failure);
    else if (reply.body === 'set' && this.keepsSets()) this.setOpened.emit();
    else await this.router.navigateByUrl(reply.body, { replaceUrl });
    this.code.set('');
  }
}
