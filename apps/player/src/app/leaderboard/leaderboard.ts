import { ChangeDetectionStrategy, Component, computed, inject, input, resource } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { OpenApi } from '@teneffus/client/saving';
import type { Entry, Page } from '@teneffus/contracts';

const MEDALS = ['🥇', '🥈', '🥉'];

@Component({
  selector: 'tf-leaderboard',
  imports: [TranslocoPipe],
  template: `
    @if (entries(); as entries) {
      <ol>
        @for (entry of entries; track entry.id) {
          <li [attr.aria-current]="entry.id === own()?.id || null">
            <b>{{ medals[entry.rank - 1] ?? entry.rank }}</b>
            <span>{{ entry.nickname }}</span>
            <small>{{ reachText() | transloco: { count: entry.reach } }}</small>
            <strong>{{ entry.score }}</strong>
          </li>
        }
      </ol>
      @if (entries.length === 0) {
        <p>{{ 'leaderboard.empty' | transloco }}</p>
      }
    } @else if (reply.isLoading()) {
      <p>{{ 'leaderboard.loading' | transloco }}</p>
    } @else {
      <p>{{ 'leaderboard.unreachable' | transloco }}</p>
      <button type="button" class="tf-button quiet" (click)="reply.reload()">{{ 'shell.retry' | transloco }}</button>
    }
  `,
  styles: `
    :host,
    ol {
      display: grid;
      gap: 0.3rem;
      margin: 0;
      padding: 0;
      font-size: max(14px, 1.45rem);
    }
    li {
      display: grid;
      grid-template-columns: 2em minmax(0, 1fr) auto 3.6em;
      align-items: center;
      gap: 0.5em;
      padding: 0.2em 0.7em 0.2em 0.3em;
      border-radius: 0.6em;
      background: var(--tf-row, #1b2068);
      font-weight: 800;
    }
    [aria-current] {
      background: var(--tf-gold);
      color: var(--tf-night);
    }
    b {
      text-align: center;
    }
    span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    small {
      font-weight: 600;
    }
    strong {
      text-align: right;
    }
    p {
      padding: 1rem 0;
      color: var(--tf-mist);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaderboard {
  readonly path = input.required<string>();
  /** The key of a text for an entry's reach. */
  readonly reachText = input.required<string>();
  /** Marked, and shown last if it is not among the best. */
  readonly own = input<Entry>();

  private readonly api = inject(OpenApi);

  protected readonly medals = MEDALS;
  protected readonly reply = resource({
    params: () => ({ path: this.path(), own: this.own() }),
    loader: ({ params }) => this.api.get<Page<Entry>>(params.path),
  });
  protected readonly entries = computed(() => {
    const [reply, own] = [this.reply.value(), this.own()];
    if (!reply?.ok) return null;
    const { items } = reply.body;
    return own && !items.some(({ id }) => id === own.id) ? [...items, own] : items;
  });
}
