import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';

/** The game in three lines, each under the icon and colour of its button. */
@Component({
  selector: 'tf-word-rules',
  imports: [Icon, TranslocoPipe],
  template: `
    @for (rule of rules; track rule.text) {
      <p>
        <span [style.background]="rule.colour"><tf-icon [name]="rule.icon" /></span>
        {{ rule.text | transloco }}
      </p>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      gap: 0.45em;
      padding: 0.7em 1em 0.7em 0.8em;
      font-size: 1.45rem;
      font-weight: 700;
      line-height: 1.2;
      text-align: left;

      @include screens.upright {
        font-size: 1.15rem;
      }
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.7em;
    }
    span {
      display: flex;
      padding: 0.35em;
      border-radius: 0.5em;
      color: var(--tf-night);
    }
  `,
  host: { class: 'tf-panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordRules {
  protected readonly rules = [
    { icon: 'letter', colour: 'var(--tf-sky)', text: 'wordBoard.lobby.letterRule' },
    { icon: 'bell', colour: 'var(--tf-gold)', text: 'wordBoard.lobby.guessRule' },
    { icon: 'check', colour: 'var(--tf-green)', text: 'wordBoard.lobby.scoreRule' },
  ] as const;
}
