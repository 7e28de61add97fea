import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { CARD_PLACES, QUIZ_LIMITS } from '@teneffus/games/quiz';
import { choiceColour, choiceLetter, choiceShape } from '@teneffus/ui/questions';
import { PageHeader } from '../../shared/page-header';
import { NumberStepper } from '../prepare/number-stepper';

/** The cards that teams hold up, two to a sheet. They name no team, so that they serve any game. */
@Component({
  selector: 'tf-cards-page',
  imports: [MatButton, MatIcon, NumberStepper, PageHeader, TranslocoPipe],
  template: `
    <tf-page-header
      class="tf-screen-only"
      [heading]="'games.cards.title' | transloco"
      [lead]="'games.cards.lead' | transloco"
      [back]="{ link: game() ? '/games/' + game() : '/games', label: 'frame.games' | transloco }"
    >
      <button matButton="filled" (click)="window?.print()">
        <mat-icon>print</mat-icon>{{ 'games.cards.print' | transloco }}
      </button>
    </tf-page-header>
    <section class="tf-card tf-screen-only">
      <tf-number-stepper
        [label]="'games.cards.decks' | transloco"
        [hint]="'games.cards.decksHint' | transloco"
        [value]="packCount()"
        [range]="range"
        (changed)="packCount.set($event)"
      >
        {{ packCount() }}
      </tf-number-stepper>
    </section>
    @for (pack of packs(); track pack) {
      <div class="pack">
        @for (card of cards; track card.letter) {
          <div class="card" data-testid="card">
            <svg viewBox="-1 -1 26 26">
              <path [attr.d]="card.shape" [attr.fill]="card.colour" />
              <text x="12" y="18.4">{{ card.letter }}</text>
            </svg>
          </div>
        }
      </div>
    }
  `,
  styles: `
    .pack {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
      gap: 12px;
      margin-top: 16px;
    }
    .card {
      box-sizing: border-box;
      padding: 16px;
      border: 1px dashed #777;
      background: white;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
    }
    // Black ink alone tells the cards apart, by letter and by outline.
    path {
      stroke: black;
      stroke-width: 0.5;
      stroke-linejoin: round;
    }
    text {
      font-size: 17.5px;
      font-weight: 900;
      text-anchor: middle;
    }
    @media screen {
      .pack + .pack {
        display: none;
      }
    }
    @media print {
      .pack {
        display: block;
        margin: 0;
      }
      .card {
        height: 126mm;
        padding: 4mm;
        break-inside: avoid;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CardsPage {
  /** The id of the game to go back to. */
  readonly game = input<string>();
  /** How many packs to start with. */
  readonly teams = input<string>();

  protected readonly window = inject(DOCUMENT).defaultView;
  protected readonly range = QUIZ_LIMITS.teamCount;
  protected readonly cards = CARD_PLACES.map((place) => ({
    letter: choiceLetter(place),
    colour: choiceColour(place),
    shape: choiceShape(place),
  }));

  protected readonly packCount = linkedSignal(() => {
    const { min, max } = this.range;
    return Math.min(max, Math.max(min, parseInt(this.teams() ?? '', 10) || min));
  });
  protected readonly packs = computed(() => Array.from({ length: this.packCount() }, (_, pack) => pack));
}
