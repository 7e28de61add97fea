import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordIntent, WordView } from '@teneffus/games/word';
import { Icon } from '@teneffus/ui';

const BUTTONS = [
  { intent: 'judge-wrong', text: 'wordBoard.wrong', icon: 'cross', colour: 'red', isVerdict: true },
  { intent: 'open-letter', text: 'wordBoard.openLetter', icon: 'letter', colour: 'sky', isVerdict: false },
  { intent: 'start-guess', text: 'wordBoard.guess', icon: 'bell', colour: 'gold', isVerdict: false },
  { intent: 'judge-right', text: 'wordBoard.right', icon: 'check', colour: 'green', isVerdict: true },
] as const;

/** Each of the four buttons has a place of its own, so a double tap never lands on another. */
@Component({
  selector: 'tf-word-controls',
  imports: [Icon, TranslocoPipe],
  template: `
    @for (button of buttons(); track button.intent) {
      <button
        type="button"
        class="tf-button"
        [class]="button.colour"
        [style.grid-area]="button.intent"
        [disabled]="isPaused() || !view().allowed.includes(button.intent)"
        (click)="intended.emit(button.intent)"
      >
        <tf-icon [name]="button.icon" />{{ button.text | transloco }}
      </button>
    }
    @if (hidesVerdicts() && view().allowed.includes('flip-verdict')) {
      <button type="button" class="tf-button quiet flip" (click)="intended.emit('flip-verdict')">
        <tf-icon name="flip" /> {{ 'wordBoard.flip' | transloco }}
      </button>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      grid-template:
        'judge-wrong open-letter start-guess judge-right' max(var(--tf-target), 5.8rem)
        / 14rem 19rem 19rem 14rem;
      gap: 1rem;

      @include screens.upright {
        grid-template: 'judge-wrong judge-right' 1fr 'open-letter start-guess' 1fr / minmax(0, 1fr) minmax(0, 1fr);
        gap: 1rem 0.7rem;
      }
    }
    button {
      padding-inline: 0.3em;
      font-size: 2.2rem;
      white-space: nowrap;

      @include screens.upright {
        min-height: 4.4rem;
        font-size: 1.5rem;
      }
    }
    // It borrows the place of Wrong, whose own tap is followed by a transition too long for a double tap.
    .flip {
      grid-area: judge-wrong;
      font-size: 1.4rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Controls {
  readonly view = input.required<Pick<WordView, 'phase' | 'allowed'>>();
  readonly isPaused = input.required<boolean>();

  readonly intended = output<WordIntent['type']>();

  /** Also when paused over a shown word, so that a wrong tap can be mended at once. Never in a guess. */
  protected readonly hidesVerdicts = computed(() => {
    const { phase } = this.view();
    return phase === 'question' || phase === 'handover' || (this.isPaused() && phase !== 'guess');
  });
  protected readonly buttons = computed(() => BUTTONS.filter(({ isVerdict }) => !(isVerdict && this.hidesVerdicts())));
}
