import { ChangeDetectionStrategy, Component, computed, effect, inject, model, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { CurrentPupil } from '@teneffus/client/pupil';
import type * as contracts from '@teneffus/contracts';
import { Icon, Keypad } from '@teneffus/ui';
import { CodeKinds } from './code-kinds';
import { Joining } from './joining';

// The player takes only types from the contracts, so the compiler keeps these equal to theirs.
const SHORT_LENGTH: typeof contracts.CODE_LENGTH = 6;
const CARD_LENGTH: typeof contracts.CARD_CODE_LENGTH = 8;

/** What is said over the keys. `text` is a text's key. */
export interface Word {
  text: string;
  isRefusal: boolean;
}

/** One keypad for both kinds of code. A card's goes with its last digit; six digits may be either, so they wait for her. */
@Component({
  selector: 'tf-code-step',
  imports: [CodeKinds, Icon, Keypad, RouterLink, TranslocoPipe],
  template: `
    <section>
      <h1>{{ 'join.title' | transloco }}</h1>
      <tf-code-kinds />
      @if (pupil.isSignedIn() && !isSending()) {
        <a class="tf-button quiet" routerLink="/me"><tf-icon name="home" /> {{ 'join.myPage' | transloco }}</a>
      }
    </section>
    <section class="tf-panel">
      <p role="status" [class.refused]="word()?.isRefusal" [class.kind]="word()?.isRefusal === false">
        {{ message() | transloco: { seconds: waitSeconds() } }}
      </p>
      <output [attr.aria-label]="'join.title' | transloco" [class.card]="code().length > shortLength">
        @for (digit of code().split(''); track $index) {
          <b>{{ digit }}</b>
        }
      </output>
      <tf-keypad [value]="code()" [maxLength]="cardLength" [disabled]="isLocked()" (valueChange)="type($event)" />
      <button type="button" class="tf-button green" [disabled]="!canSend()" (click)="send()">
        <tf-icon name="check" /> {{ 'join.go' | transloco }}
      </button>
    </section>
  `,
  styleUrl: './code-step.scss',
  host: { '(document:keydown.enter)': 'onEnter($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeStep {
  readonly word = model.required<Word | null>();
  readonly isSending = model.required<boolean>();

  private readonly joining = inject(Joining);
  protected readonly pupil = inject(CurrentPupil);

  protected readonly shortLength = SHORT_LENGTH;
  protected readonly cardLength = CARD_LENGTH;
  protected readonly code = signal('');
  protected readonly waitSeconds = signal(0);
  protected readonly isLocked = computed(() => this.isSending() || this.waitSeconds() > 0);
  protected readonly canSend = computed(
    () => !this.isLocked() && [SHORT_LENGTH, CARD_LENGTH].some((length) => length === this.code().length),
  );

  protected readonly message = computed(() => {
    if (this.waitSeconds() > 0) return 'join.failure.tooMany';
    return this.isSending() ? 'join.sending' : (this.word()?.text ?? 'join.hint');
  });

  constructor() {
    effect((onCleanup) => {
      if (this.waitSeconds() === 0) return;
      const timer = setTimeout(() => this.waitSeconds.update((seconds) => seconds - 1), 1000);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected type(code: string): void {
    this.code.set(code);
    this.word.set(null);
    if (code.length === CARD_LENGTH) void this.send();
  }

  protected onEnter(event: Event): void {
    if (!this.canSend()) return;
    // Otherwise it would also press the digit that she last clicked.
    event.preventDefault();
    void this.send();
  }

  protected async send(): Promise<void> {
    if (!this.canSend()) return;
    const code = this.code();
    this.isSending.set(true);
    const failure = await (code.length === CARD_LENGTH
      ? this.joining.useCard({ code })
      : this.joining.useShortCode(code));
    if (!failure) return;

    this.isSending.set(false);
    const isWrong = failure.code === 'code-unknown';
    // Only a wrong code has to be typed again.
    if (isWrong) this.code.set('');
    if (failure.retryAfterSeconds) this.waitSeconds.set(failure.retryAfterSeconds);
    else this.word.set({ text: isWrong ? 'join.failure.unknown' : 'join.failure.offline', isRefusal: true });
  }
}
