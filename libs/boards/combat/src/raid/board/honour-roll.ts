import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Ally } from '@teneffus/games/combat/raid';
import { hostSize } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Avatar } from '@teneffus/ui/live';
import { gridFor } from './grid';

const CELL_RATIO = 5;

/** Everyone with her hits, in the order of the alphabet, so that nobody comes last. */
@Component({
  selector: 'tf-honour-roll',
  imports: [Avatar],
  template: `
    <ul [style.font-size.px]="grid().width / 10" [style.--columns]="grid().columns">
      @for (entry of entries(); track entry.seat) {
        <li data-testid="share" [style.animation-delay.ms]="(1500 * $index) / $count">
          <tf-avatar [seat]="entry.seat" />
          <span>{{ entry.name }}</span>
          @if (entry.hits > 0) {
            <b>{{ entry.hits }}</b>
          }
        </li>
      }
    </ul>
  `,
  styles: `
    :host {
      display: block;
      contain: size;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(var(--columns), minmax(0, 14em));
      grid-auto-rows: 2em;
      place-content: center;
      height: 100%;
      margin: 0;
      padding: 0;
      font-weight: 900;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.25em;
      margin: 0.1em;
      padding: 0 0.5em 0 0.25em;
      border-radius: 0.6em;
      background: #252c72;
      animation: tf-pop 400ms backwards;
    }
    span {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    b {
      color: var(--tf-gold);
      font-weight: 900;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HonourRoll {
  readonly allies = input.required<readonly Ally[]>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();

  private readonly language = inject(LanguageChoice).current;
  private readonly box = hostSize();

  protected readonly entries = computed(() =>
    this.allies()
      .map(({ seat, hits }) => ({ seat, hits, name: this.names()[seat] ?? '' }))
      .sort((a, b) => a.name.localeCompare(b.name, this.language())),
  );
  protected readonly grid = computed(() =>
    gridFor(this.allies().length, this.box(), CELL_RATIO, this.box().width * 0.7),
  );
}
