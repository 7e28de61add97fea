import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { FitText } from '@teneffus/ui';
import { teamColour, TeamEmblem } from '@teneffus/ui/teams';

/** Calls the next team to the board, between whole rounds. */
@Component({
  selector: 'tf-word-handover',
  imports: [FitText, TeamEmblem, TranslocoPipe],
  template: `
    <p>{{ 'wordBoard.lobby.upNext' | transloco }}</p>
    <div class="banner" [style.background-color]="colour()">
      <tf-team-emblem [seat]="seat()" />
      <tf-fit-text [text]="name()" />
      <tf-team-emblem [seat]="seat()" />
    </div>
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      grid-template-columns: min(100%, 64rem);
      place-content: center;
      font-size: 5.4rem;
      font-weight: 900;
      line-height: 1.1;
      text-align: center;
      animation: tf-pop 500ms var(--tf-spring);

      @include screens.upright {
        font-size: 2.8rem;
      }
    }
    p {
      margin-bottom: 0.3em;
      font-size: max(1.5rem, 0.42em);
    }
    .banner {
      display: flex;
      border-radius: 1em;
      color: var(--tf-night);
    }
    tf-fit-text {
      flex: 1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Handover {
  readonly seat = input.required<number>();
  readonly name = input.required<string>();

  protected readonly colour = computed(() => teamColour(this.seat()));
}
