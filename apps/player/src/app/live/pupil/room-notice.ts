import { booleanAttribute, ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon, type IconName } from '@teneffus/ui';

/** A card that says why she is not playing, with any buttons that lead on. */
@Component({
  selector: 'tf-room-notice',
  imports: [Icon, TranslocoPipe],
  template: `
    <tf-icon [class.waiting]="isWaiting()" [name]="icon()" />
    <div role="alert">
      <h1>{{ text() + '.title' | transloco }}</h1>
      <p>{{ text() + '.lead' | transloco }}</p>
    </div>
    <footer><ng-content /></footer>
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      place-self: center;
      justify-items: center;
      gap: 1.2rem;
      width: min(100%, 56rem);
      padding: 2.4rem 1.6rem;
      text-align: center;
      animation: tf-rise 250ms ease-out backwards;
    }
    :host(.late) {
      animation-delay: 600ms;
    }
    tf-icon {
      color: var(--tf-gold);
      font-size: 5rem;
    }
    .waiting {
      animation: breathe 900ms ease-in-out infinite alternate;
    }
    h1 {
      font-size: 3.6rem;
      font-weight: 900;
      line-height: 1.1;

      @include screens.upright {
        font-size: 2.6rem;
      }
    }
    p {
      margin-top: 0.6em;
      color: var(--tf-mist);
      font-size: calc(max(16px, 1.7rem) * var(--tf-text-scale, 1));
      font-weight: 700;
    }
    footer {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 1.2rem;
      margin-top: 0.6rem;

      &:empty {
        display: none;
      }
    }
    @keyframes breathe {
      to {
        opacity: 0.5;
        transform: scale(0.85);
      }
    }
  `,
  host: { class: 'tf-panel', '[class.late]': 'isLate()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomNotice {
  readonly icon = input.required<IconName>();
  /** The key of a `title` and a `lead`. */
  readonly text = input.required<string>();
  /** It will pass without her doing anything. */
  readonly isWaiting = input(false, { transform: booleanAttribute });
  /** For a wait that is usually too short to speak of. */
  readonly isLate = input(false, { transform: booleanAttribute });
}
