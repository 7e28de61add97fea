import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { TitleTiles } from '../title-tiles';
import { TopBar } from '../top-bar';
import { BattleArt } from './battle-art';
import { CandyArt } from './candy-art';
import { CodeEntry } from './code-entry';
import { GameCard } from './game-card';
import { QuizArt } from './quiz-art';

@Component({
  selector: 'tf-home',
  imports: [BattleArt, CandyArt, CodeEntry, GameCard, QuizArt, RouterLink, TitleTiles, TopBar, TranslocoPipe],
  template: `
    <tf-top-bar />
    <main>
      <section>
        <h1>{{ 'shell.headline' | transloco }}</h1>
        <!-- These would start without the set that her code is opening. -->
        <div class="games" [inert]="entry.isOpening()">
          <tf-game-card class="low" game="word"
            ><tf-title-tiles [text]="'shell.word.tiles' | transloco"
          /></tf-game-card>
          <tf-game-card class="low" game="quiz"><tf-quiz-art [title]="'shell.quiz.name' | transloco" /></tf-game-card>
          <tf-game-card class="low" game="battle"
            ><tf-battle-art [title]="'shell.battle.name' | transloco"
          /></tf-game-card>
          <tf-game-card class="low" game="candy"
            ><tf-candy-art [title]="'shell.candy.name' | transloco"
          /></tf-game-card>
        </div>
      </section>
      <section class="teachers">
        <tf-code-entry #entry class="tf-panel" />
        <nav>
          <a class="tf-button sky" routerLink="/join">{{ 'shell.join' | transloco }}</a>
          <a class="tf-button quiet" href="console/">{{ 'shell.console' | transloco }}</a>
        </nav>
      </section>
    </main>
  `,
  styleUrl: './home.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {}
