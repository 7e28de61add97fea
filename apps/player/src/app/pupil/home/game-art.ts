import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignedGame } from '@teneffus/contracts';
import { BattleArt } from '../../home/battle-art';
import { CandyArt } from '../../home/candy-art';
import { QuizArt } from '../../home/quiz-art';
import { TitleTiles } from '../../title-tiles';

/** A game's sign on its own colour, for a child who knows it by sight. It scales with its width. */
@Component({
  selector: 'tf-game-art',
  imports: [BattleArt, CandyArt, QuizArt, TitleTiles, TranslocoPipe],
  template: `
    @let name = 'shell.' + game() + '.name' | transloco;
    <div [class]="game()">
      @switch (game()) {
        @case ('battle') {
          <tf-battle-art [title]="name" />
        }
        @case ('candy') {
          <tf-candy-art [title]="name" />
        }
        @case ('quiz') {
          <tf-quiz-art [title]="name" />
        }
        @case ('word') {
          <tf-title-tiles [text]="'shell.word.tiles' | transloco" />
        }
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
      container-type: inline-size;
    }
    div {
      display: grid;
      place-content: center;
      min-height: 70cqw;
      padding: 4cqw;
      border: 0.16rem solid rgb(255 255 255 / 35%);
      border-radius: 1.4rem;
      background: radial-gradient(circle at 50% 20%, #fff3, transparent 70%) var(--ground);
      font-size: 12.4cqw;
      text-align: center;
    }
    @each $game, $colour in (battle: #0f5f4a, candy: #6a1a9e, quiz: #124a94, word: #1c1f74) {
      .#{$game} {
        --ground: #{$colour};
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameArt {
  readonly game = input.required<AssignedGame>();
}
