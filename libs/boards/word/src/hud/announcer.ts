import { ChangeDetectionStrategy, Component, computed, input, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordView } from '@teneffus/games/word';
import { FitText } from '@teneffus/ui';
import { teamColour } from '@teneffus/ui/teams';
import { WordChip } from '../word-chip';

const CHEER_MS = 2000;

/** Calls out a verdict, then whose turn it is, above the word that ended last. */
@Component({
  selector: 'tf-word-announcer',
  imports: [FitText, TranslocoPipe, WordChip],
  template: `
    @let game = view();
    @if (verdict(); as outcome) {
      <tf-fit-text class="verdict" [text]="'wordBoard.outcome.' + outcome | transloco" />
    } @else if (game.teams.length > 1 && game.question) {
      <tf-fit-text [style.color]="colour()" [text]="'wordBoard.turn' | transloco: { name: teamNames()[game.seat] }" />
    } @else {
      <tf-fit-text class="name" [text]="'wordBoard.name' | transloco" />
    }
    @if (game.lastWord; as word) {
      <tf-word-chip [played]="word" [lang]="game.language" />
    }
  `,
  styles: `
    @use 'screens';

    :host {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: 0.08em;
      font-size: 3.7rem;

      @include screens.upright {
        font-size: 2.5rem;
      }
    }
    tf-fit-text {
      width: 100%;
      height: 1.35em;
      font-weight: 900;
      line-height: 1.05;
      text-shadow: 0 0.07em 0 rgb(0 0 0 / 45%);
    }
    .name {
      color: var(--tf-gold);
    }
    .verdict {
      height: 1.1em;
      font-size: 1.25em;
      animation: tf-pop 400ms var(--tf-spring);
    }
    tf-word-chip {
      font-size: 0.58em;
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcer {
  readonly view = input.required<WordView>();
  readonly teamNames = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();

  private readonly lastWordId = computed(() => this.view().lastWord?.questionId);

  /** After a right answer the next clue is already up, so the cheer runs on over it. */
  private readonly cheerEndsAtMs = computed(() => {
    this.lastWordId();
    return untracked(() => (this.view().phase === 'lead-in' ? this.nowMs() + CHEER_MS : 0));
  });

  protected readonly colour = computed(() => teamColour(this.view().seat));
  protected readonly verdict = computed(() => {
    const { phase, lastWord } = this.view();
    return this.nowMs() < this.cheerEndsAtMs() || phase === 'reveal' ? lastWord?.outcome : undefined;
  });
}
