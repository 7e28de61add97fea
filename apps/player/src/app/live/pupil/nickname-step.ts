import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type * as contracts from '@teneffus/contracts';
import { Autofocus, Icon } from '@teneffus/ui';
import { Avatar } from '@teneffus/ui/live';
import type { JoinAs } from './seating';

// The player takes only types from the contracts, so the compiler keeps this equal to theirs.
const MAX_LENGTH: typeof contracts.MAX_NICKNAME_LENGTH = 20;

/** For a child who is on no list: she types a nickname, or the room gives her one. */
@Component({
  selector: 'tf-nickname-step',
  imports: [Autofocus, Avatar, Icon, TranslocoPipe],
  template: `
    <div class="crowd">
      @for (seat of crowd; track seat) {
        <tf-avatar [seat]="seat" />
      }
    </div>
    @if (isGenerated()) {
      <div class="tf-panel">
        <h1>{{ 'room.door.surprise' | transloco }}</h1>
        <p role="status" [class.notice]="notice()">{{ notice() ?? 'room.door.surpriseHint' | transloco }}</p>
        <button
          type="button"
          class="tf-button green"
          data-testid="join"
          tfAutofocus
          [disabled]="isSending()"
          (click)="named.emit({})"
        >
          <tf-icon name="star" /> {{ 'room.door.giveName' | transloco }}
        </button>
      </div>
    } @else {
      <form class="tf-panel" (submit)="$event.preventDefault(); submit(field)">
        <h1>
          <label for="nickname">{{ 'room.door.nickname' | transloco }}</label>
        </h1>
        <input
          #field
          id="nickname"
          data-testid="nickname"
          tfAutofocus
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="nickname-notice"
          [maxLength]="maxLength"
          (input)="edited.emit()"
        />
        <p id="nickname-notice" role="status" [class.notice]="notice()">
          {{ notice() ?? 'room.door.nicknameHint' | transloco }}
        </p>
        <button class="tf-button green" data-testid="join" [disabled]="isSending()">
          <tf-icon name="play" /> {{ 'room.door.join' | transloco }}
        </button>
      </form>
    }
  `,
  styles: `
    :host {
      justify-self: center;
      width: min(100%, 46rem);
    }
    .crowd {
      display: flex;
      justify-content: center;
      gap: 0.1em;
      margin-bottom: -0.22em;
      font-size: 3.2rem;
    }
    .tf-panel {
      position: relative;
      display: grid;
      gap: 1rem;
      padding: 1.6rem 1.6rem 2rem;
    }
    h1 {
      font-size: 2.8rem;
      font-weight: 900;
    }
    input {
      width: 100%;
      min-height: max(var(--tf-target), 5rem);
      padding: 0 0.5em;
      border: 0;
      border-radius: 1.1rem;
      background: var(--tf-paper);
      color: var(--tf-night);
      font: inherit;
      font-size: max(16px, 2.4rem);
      font-weight: 900;
      text-align: center;
    }
    p {
      display: grid;
      place-items: center;
      min-height: 2.5em;
      color: var(--tf-mist);
      font-size: max(15px, 1.5rem);
      font-weight: 800;
      line-height: 1.25;
    }
    .notice {
      color: var(--tf-gold);
      animation: tf-pop 300ms var(--tf-spring);
    }
    button {
      min-height: max(var(--tf-target), 5rem);
      font-size: 2.3rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NicknameStep {
  readonly isGenerated = input.required<boolean>();
  readonly isSending = input.required<boolean>();
  /** A text's key. */
  readonly notice = input.required<string | null>();
  readonly named = output<JoinAs>();
  readonly edited = output();

  protected readonly maxLength = MAX_LENGTH;
  protected readonly crowd = [0, 1, 2, 3, 4];

  protected submit(field: HTMLInputElement): void {
    const nickname = field.value.trim();
    // It keeps the focus, so that she can mend a refused name at once.
    field.focus();
    if (nickname) this.named.emit({ nickname });
  }
}
