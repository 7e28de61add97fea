import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PracticeSets } from '@teneffus/client/saving';
import { suitsWordGame } from '@teneffus/games/word';
import { BattleArt } from '../home/battle-art';
import { GameCard } from '../home/game-card';
import { QuizArt } from '../home/quiz-art';
import { TitleTiles } from '../title-tiles';
import { TopBar } from '../top-bar';

/** Where a practice code leads: the games that its set can be played in. */
@Component({
  selector: 'tf-set-page',
  imports: [BattleArt, GameCard, QuizArt, TitleTiles, TopBar, TranslocoPipe],
  template: `
    <tf-top-bar />
    @if (set(); as set) {
      <main>
        <h1 [lang]="set.language">{{ set.title }}</h1>
        @if (set.questions.length === 0) {
          <p>{{ 'sets.isEmpty' | transloco }}</p>
        } @else {
          <p>{{ 'sets.count' | transloco: { count: set.questions.length } }} · {{ 'sets.whichGame' | transloco }}</p>
          <div class="games">
            <tf-game-card game="quiz" pitch="sets.games.quiz" withChosenSet="/quiz">
              <tf-quiz-art [title]="'shell.quiz.name' | transloco" />
            </tf-game-card>
            <tf-game-card game="battle" pitch="sets.games.battle" withChosenSet="/battle">
              <tf-battle-art card="?" [title]="'sets.battleName' | transloco" />
            </tf-game-card>
            @if (hasWords()) {
              <tf-game-card game="word" pitch="sets.games.word" withChosenSet="/word/solo">
                <tf-title-tiles [text]="'shell.word.tiles' | transloco" />
              </tf-game-card>
            }
          </div>
        }
      </main>
    }
  `,
  styles: `
    @use 'screens';
    @use '../page';

    @include page.two-columns(minmax(0, 84rem));

    main {
      align-content: center;
      gap: 1rem;
      text-align: center;

      @include screens.upright {
        gap: 1rem;
      }
    }
    h1 {
      font-size: 3.4rem;
      font-weight: 900;
      line-height: 1.1;
      overflow-wrap: anywhere;

      @include screens.upright {
        font-size: 2.2rem;
      }
    }
    p {
      color: var(--tf-mist);
      font-size: max(15px, 1.6rem);
      font-weight: 700;
    }
    .games {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(22rem, 27rem));
      justify-content: center;
      gap: 1.4rem;
      margin-top: 1rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetPage {
  protected readonly set = inject(PracticeSets).chosen;
  protected readonly hasWords = computed(() => this.set()?.questions.some(suitsWordGame));
}
