import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { SavedRuns } from '@teneffus/client/saving';
import { Icon } from '@teneffus/ui';

/** A game on the home page, under the artwork put inside it. It scales with its width, so games can share a row. */
@Component({
  selector: 'tf-game-card',
  imports: [Icon, RouterLink, TranslocoPipe],
  template: `
    <article class="tf-marquee">
      <h2 class="tf-unseen">{{ 'shell.' + game() + '.name' | transloco }}</h2>
      <div class="artwork"><ng-content /></div>
      <p>{{ pitch() || 'shell.' + game() + '.pitch' | transloco }}</p>
      <a
        class="tf-button gold"
        [routerLink]="withChosenSet() || ['/', game()]"
        [queryParams]="withChosenSet() ? { set: 'chosen' } : null"
      >
        <tf-icon name="play" /> {{ (isInProgress() ? 'shell.resume' : 'shell.play') | transloco }}
      </a>
    </article>
  `,
  styles: `
    :host {
      display: grid;
      container-type: inline-size;
    }
    article {
      display: grid;
      grid-template-rows: 1fr auto auto;
      place-items: center;
      gap: 1.4rem;
      padding: 3.2rem max(2.4rem, 7cqw) 3.6rem;
    }
    .artwork {
      font-size: 11.5cqw;
    }
    p {
      max-width: 22em;
      font-size: max(1.25rem, 3.3cqw);
      font-weight: 700;
      line-height: 1.25;
    }
    a {
      padding: 0.55em 1.2em;
      font-size: max(1.5rem, 4.6cqw);
    }
    :host(.low) {
      article {
        gap: 0.5rem;
        padding: 2.1rem 2.6rem 2.4rem;
      }
      .artwork {
        font-size: 7.4cqw;
      }
      p {
        font-size: 1.2rem;
      }
      a {
        padding-block: 0.2em;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameCard {
  private readonly savedRuns = inject(SavedRuns);

  /** The game's id, which is also its path and the key of its texts. */
  readonly game = input.required<string>();
  /** The key of another text than the game's own. */
  readonly pitch = input('');
  /** The path at which it plays the chosen set, if that is what the card offers. */
  readonly withChosenSet = input('');

  protected readonly isInProgress = computed(() => !this.withChosenSet() && this.savedRuns.find(this.game()) !== null);
}
