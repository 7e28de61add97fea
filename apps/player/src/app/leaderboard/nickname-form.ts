import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Ranking } from '@teneffus/client/saving';

/** Asks what to call a finished run on the leaderboard, and says how sending it went. */
@Component({
  selector: 'tf-nickname-form',
  imports: [TranslocoPipe],
  template: `
    @if (canSend()) {
      <form (submit)="$event.preventDefault(); field.value.trim() ? named.emit(field.value) : field.focus()">
        <label for="nickname">{{ prompt() | transloco }}</label>
        <input
          #field
          id="nickname"
          maxlength="20"
          autocomplete="off"
          autocapitalize="words"
          [value]="suggested()"
          [placeholder]="'leaderboard.nickname' | transloco"
        />
        <button class="tf-button green" [disabled]="ranking()?.status === 'sending'">
          {{ 'leaderboard.send' | transloco }}
        </button>
      </form>
    }
    <p role="status">{{ message().key | transloco: message() }}</p>
  `,
  styles: `
    :host,
    form {
      display: grid;
      gap: 0.7rem;
      font-size: max(14px, 1.5rem);
      font-weight: 800;
    }
    form {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    label {
      grid-column: 1 / -1;
    }
    input {
      min-height: var(--tf-target);
      padding: 0 0.7em;
      border: 0;
      border-radius: 1.1rem;
      background: var(--tf-paper);
      color: var(--tf-night);
      font: inherit;
      font-size: max(16px, 1.8rem);
    }
    p {
      color: var(--tf-gold);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NicknameForm {
  readonly ranking = input.required<Ranking | undefined>();
  readonly suggested = input('');
  readonly prompt = input('leaderboard.ask');
  /** Where a board keeps each name's best, the entry that comes back may be another run's. */
  readonly score = input<number>();
  readonly named = output<string>();

  private readonly isBadName = computed(() => {
    const ranking = this.ranking();
    return ranking?.status === 'refused' && ranking.code === 'nickname-refused';
  });
  protected readonly canSend = computed(() => this.isBadName() || (this.ranking()?.status ?? 'sending') === 'sending');
  protected readonly message = computed(() => {
    const ranking = this.ranking();
    if (ranking?.status === 'ranked') {
      const { rank, score } = ranking.entry;
      return { key: score > (this.score() ?? score) ? 'leaderboard.outdone' : 'leaderboard.ranked', rank };
    }
    if (ranking?.status === 'waiting') return { key: 'leaderboard.waiting' };
    if (ranking?.status !== 'refused') return { key: '' };
    return { key: this.isBadName() ? 'leaderboard.badName' : 'leaderboard.refused' };
  });
}
