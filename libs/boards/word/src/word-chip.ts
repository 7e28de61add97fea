import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PlayedWord } from '@teneffus/games/word';
import { Icon } from '@teneffus/ui';
import { OUTCOME_ICONS } from './outcome-icons';

/** A word that has ended, with how it went. */
@Component({
  selector: 'tf-word-chip',
  imports: [Icon, TranslocoPipe],
  template: `
    <tf-icon [name]="icon()" />
    <span class="word">{{ played().word }}</span>
    <span class="tf-unseen">{{ 'wordBoard.outcomeName.' + played().outcome | transloco }}</span>
    <span class="points">{{ points() }}</span>
  `,
  styles: `
    :host {
      position: relative;
      display: inline-flex;
      align-items: center;
      gap: 0.4em;
      min-width: 0;
      max-width: 100%;
      padding: 0.25em 0.7em;
      border-radius: 1em;
      background: rgb(7 10 44 / 88%);
      color: var(--tf-mist);
      font-weight: 900;
    }
    :host(.right) {
      color: var(--tf-green);
    }
    :host(.wrong, .timeout) {
      color: #ff8f99;
    }
    .word {
      overflow: hidden;
      color: #fff;
      /* Room for the dots of İ and Ü, which would be cut off. */
      line-height: 1.4;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .points {
      flex: none;
    }
    :host(.whole) .word {
      overflow-wrap: anywhere;
      white-space: normal;
    }
  `,
  host: { '[class]': 'played().outcome' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordChip {
  readonly played = input.required<Pick<PlayedWord, 'word' | 'outcome' | 'points'>>();

  protected readonly icon = computed(() => OUTCOME_ICONS[this.played().outcome]);
  protected readonly points = computed(() => `${this.played().points > 0 ? '+' : ''}${this.played().points}`);
}
