import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BuzzerView, Guesser } from '@teneffus/games/word/buzzer';
import { FitText } from '@teneffus/ui';
import { LiveWords, teamColour, TeamEmblem } from '@teneffus/ui/live';
import { WordChip } from '../../word-chip';
import { GuessClock } from '../guess-clock';
import { verdictText } from '../verdict';

/** Names whoever buzzed beside her clock. Between guesses it calls out the verdict, above the word that ended last. */
@Component({
  selector: 'tf-buzzer-caller',
  imports: [FitText, GuessClock, TeamEmblem, TranslocoPipe, WordChip],
  template: `
    @let game = view();
    <div class="words" role="status">
      @if (game.guess; as guess) {
        <div class="guesser" data-testid="guesser" [style.background-color]="colourOf(guess.team)">
          <tf-team-emblem [seat]="guess.team" />
          <div>
            <tf-fit-text [text]="nameOf(guess)" />
            @if (guess.seat !== null) {
              <small>{{ words.teamName(guess.team) }}</small>
            }
          </div>
        </div>
      } @else {
        @if (verdict(); as text) {
          <tf-fit-text class="headline verdict" data-testid="verdict" [text]="text | transloco" />
        } @else {
          <tf-fit-text class="headline invite" [text]="'buzzer.invite' | transloco" />
        }
        @if (game.lastWord; as word) {
          <div class="last">
            @if (word.guesser; as guesser) {
              <!-- A miss stays up through the next word, so it is the team's and not the child's. -->
              @let name = word.outcome === 'right' ? nameOf(guesser) : words.teamName(guesser.team);
              <span class="by" [style.color]="colourOf(guesser.team)">
                <tf-team-emblem [seat]="guesser.team" /><span>{{ name }}</span>
              </span>
            }
            <tf-word-chip [played]="word" [lang]="game.language" />
          </div>
        }
      }
    </div>
    @if (game.guess; as guess) {
      <tf-buzzer-guess-clock [timer]="guess.timer" [nowMs]="nowMs()" />
    }
  `,
  styleUrl: './caller.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Caller {
  readonly view = input.required<BuzzerView>();
  readonly names = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();

  protected readonly words = inject(LiveWords);
  protected readonly colourOf = teamColour;
  protected readonly verdict = computed(() => verdictText(this.view()));

  protected nameOf({ seat, team }: Guesser): string {
    return (seat !== null && this.names()[seat]) || this.words.teamName(team);
  }
}
