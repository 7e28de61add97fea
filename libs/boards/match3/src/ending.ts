import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Match3View } from '@teneffus/games/match3';
import { Autofocus, Confetti, Icon } from '@teneffus/ui';
import { Stars } from './stars';

/** What it contains stands beside the result. */
@Component({
  selector: 'tf-candy-ending',
  imports: [Autofocus, Confetti, Icon, Stars, TranslocoPipe],
  template: `
    @let hasWon = view().outcome === 'won';
    <section>
      <h2 role="alert">{{ (hasWon ? 'candy.won' : 'candy.lost') | transloco }}</h2>
      @if (hasWon) {
        <tf-stars [count]="view().stars" [staggerMs]="280" />
      } @else {
        <p>{{ 'candy.lostHint' | transloco }}</p>
      }
      <strong>{{ 'candy.points' | transloco: view().tally }}</strong>
      @if (hasWon && hasNext()) {
        <button type="button" class="tf-button gold main" tfAutofocus (click)="continued.emit()">
          <tf-icon name="play" /> {{ 'candy.next' | transloco }}
        </button>
        <button type="button" class="tf-button" (click)="restarted.emit()">
          <tf-icon name="restart" /> {{ 'candy.again' | transloco }}
        </button>
      } @else {
        <button type="button" class="tf-button gold main" tfAutofocus (click)="restarted.emit()">
          <tf-icon name="restart" /> {{ 'candy.again' | transloco }}
        </button>
      }
      <button type="button" class="tf-button" (click)="left.emit()">
        <tf-icon name="map" /> {{ 'candy.toMap' | transloco }}
      </button>
    </section>
    <ng-content />
    @if (hasWon) {
      <tf-confetti [seconds]="3" />
    }
  `,
  styles: `
    @use 'sweet';

    :host {
      @include sweet.card;
    }
    section {
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      gap: 1rem 0.8rem;
      text-align: center;
    }
    section > :not(button),
    .main {
      width: 100%;
    }
    button {
      flex: 1 1 auto;
      white-space: nowrap;
    }
    h2 {
      font-size: 3.2rem;
      font-weight: 900;
      line-height: 1.1;
    }
    tf-stars {
      font-size: 6rem;
    }
    p {
      font-size: sweet.text(15px, 1.6rem);
    }
    strong {
      font-size: 2.6rem;
      font-weight: 900;
    }
    .main {
      flex: none;
      font-size: 2.1rem;
    }
    tf-confetti {
      position: fixed;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyEnding {
  readonly view = input.required<Match3View>();
  readonly hasNext = input.required<boolean>();
  readonly continued = output();
  readonly restarted = output();
  readonly left = output();
}
