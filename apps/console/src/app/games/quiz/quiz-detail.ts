import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import { CARD_PLACES } from '@teneffus/games/quiz';
import { ChoiceBadge } from '@teneffus/ui/questions';
import { Standings } from '../detail/standings';
import { isOpen } from '../status-tag';
import { PlayedQuestions } from './played-questions';
import { QuizKey } from './quiz-key';

@Component({
  selector: 'tf-quiz-detail',
  imports: [ChoiceBadge, MatButton, MatIcon, PlayedQuestions, QuizKey, RouterLink, Standings, TranslocoPipe],
  template: `
    @if (isOpen()) {
      <section class="tf-card tf-screen-only">
        <div aria-hidden="true">
          @for (place of cardPlaces; track place) {
            <tf-choice-badge [place]="place" />
          }
        </div>
        <p>{{ 'games.cards.need' | transloco }}</p>
        <a
          matButton="tonal"
          routerLink="/games/cards"
          [queryParams]="{ game: game().id, teams: game().teamNames.length }"
        >
          <mat-icon>style</mat-icon>{{ 'games.cards.open' | transloco }}
        </a>
      </section>
    }
    @if (playedCount() > 0) {
      <tf-standings [game]="game()" [class.tf-screen-only]="isOpen()">
        <ng-template let-place>
          @if (game().result.standings[place]; as team) {
            {{ 'games.quiz.right' | transloco: { right: team.rightCount, played: playedCount() } }} ·
            {{ 'games.quiz.streak' | transloco: { count: team.bestStreak } }}
            @if (team.fixedCount > 0) {
              · {{ 'games.quiz.fixed' | transloco: { count: team.fixedCount } }}
            }
          }
        </ng-template>
      </tf-standings>
      <tf-played-questions [game]="game()" [class.tf-screen-only]="isOpen()" />
    }
    @if (isOpen()) {
      <tf-quiz-key [set]="game().setup.set" />
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    section {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 12px 20px;
      padding-block: 14px;
    }
    div {
      display: flex;
      gap: 4px;
      font-size: 20px;
    }
    p {
      flex: 1 1 260px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizDetail {
  readonly game = input.required<DetailOf<'quiz'>>();

  protected readonly cardPlaces = CARD_PLACES;
  protected readonly isOpen = computed(() => isOpen(this.game()));
  protected readonly playedCount = computed(
    () => this.game().result.rounds.filter(({ isSecondGo }) => !isSecondGo).length,
  );
}
