import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { FailureCode } from '@teneffus/client';
import { Icon } from '@teneffus/ui';

type Kind = 'loading' | 'waiting' | FailureCode;

const TEXTS: Partial<Record<Kind, string>> = {
  loading: 'loading',
  waiting: 'waiting',
  'not-found': 'gone',
  'invalid-request': 'gone',
  'not-enough-questions': 'empty',
  'not-enough-words': 'empty',
  'run-closed': 'closed',
};

/** Says, over the game, why it does not go on. She can always go home: a turn under way is delivered without her. */
@Component({
  selector: 'tf-play-notice',
  imports: [Icon, TranslocoPipe],
  template: `
    <section class="tf-panel" role="alert" data-testid="play-notice">
      <tf-icon class="sign" [class.busy]="isBusy()" [name]="isBusy() ? 'clock' : 'warning'" />
      <h1>{{ 'play.notice.' + text() + '.title' | transloco }}</h1>
      <p>{{ 'play.notice.' + text() + '.lead' | transloco }}</p>
      <footer>
        @if (text() === 'closed' || text() === 'failed') {
          <button type="button" class="tf-button gold" (click)="retried.emit()">
            <tf-icon name="restart" /> {{ 'shell.retry' | transloco }}
          </button>
        }
        <button type="button" class="tf-button" [class.quiet]="isBusy()" (click)="left.emit()">
          <tf-icon name="home" /> {{ 'play.home' | transloco }}
        </button>
      </footer>
    </section>
  `,
  styles: `
    @use './card';

    :host {
      position: fixed;
      inset: 0;
      display: grid;
      place-content: center;
      background: rgb(11 16 56 / 72%);
    }
    section {
      @include card.card;
      animation: tf-rise 250ms ease-out;
    }
    .sign {
      color: var(--tf-gold);
      font-size: 2.4em;
    }
    .busy {
      animation: breathe 900ms ease-in-out infinite alternate;
    }
    // It wakes late, so that an impatient second tap does not take her out of the game.
    .quiet {
      animation: wait 4s step-end;
    }
    @keyframes wait {
      from {
        opacity: 0.35;
        pointer-events: none;
      }
    }
    @keyframes breathe {
      to {
        opacity: 0.5;
        transform: scale(0.85);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayNotice {
  readonly kind = input.required<Kind>();
  readonly retried = output();
  readonly left = output();

  protected readonly text = computed(() => TEXTS[this.kind()] ?? 'failed');
  protected readonly isBusy = computed(() => this.kind() === 'loading' || this.kind() === 'waiting');
}
