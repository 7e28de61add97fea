import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Ending } from '@teneffus/games/word/buzzer';
import type { Language } from '@teneffus/questions';
import { Leaders, LivePodium, LiveWords, type Place } from '@teneffus/ui/live';
import { WordChip } from '../../word-chip';

/** The teams' podium, the pupils who won most for them, and the game's words. */
@Component({
  selector: 'tf-buzzer-ending',
  imports: [Leaders, LivePodium, TranslocoPipe, WordChip],
  template: `
    <div class="places">
      <tf-live-podium [places]="teams()" [isQuiet]="isQuiet()" />
      @if (stars().length > 0) {
        <section class="stars tf-panel">
          <h2>{{ 'buzzer.stars' | transloco }}</h2>
          <tf-leaders [places]="stars()" />
        </section>
      }
    </div>
    @if (ending().words.length > 0) {
      <section class="words" tabindex="0" [attr.aria-label]="'wordBoard.ceremony.words' | transloco">
        @for (word of ending().words; track word.number) {
          <tf-word-chip [played]="word" [lang]="language()" />
        }
      </section>
    }
  `,
  styleUrl: './buzzer-ending.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BuzzerEnding {
  readonly ending = input.required<Ending>();
  readonly names = input.required<readonly string[]>();
  readonly language = input.required<Language>();
  readonly isQuiet = input(false);

  private readonly words = inject(LiveWords);

  protected readonly teams = computed<Place[]>(() =>
    this.ending().teams.map((place) => ({ ...place, key: place.team, name: this.words.teamName(place.team) })),
  );
  protected readonly stars = computed<Place[]>(() =>
    this.ending().stars.map((place) => ({ ...place, key: place.seat, name: this.names()[place.seat] ?? '' })),
  );
}
