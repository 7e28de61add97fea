import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignedGame } from '@teneffus/contracts';
import { AdventureCard } from './adventure-card';
import { ClassBoard } from './class-board';
import { GameArt } from './game-art';
import { WorkList } from './work-list';

@Component({
  selector: 'tf-pupil-home',
  imports: [AdventureCard, ClassBoard, GameArt, RouterLink, TranslocoPipe, WorkList],
  template: `
    <div class="play">
      <section>
        <h2>{{ 'me.work.title' | transloco }}</h2>
        <tf-work-list />
      </section>
      <section>
        <h2>{{ 'me.free' | transloco }}</h2>
        <nav>
          @for (game of games; track game) {
            <a [routerLink]="['/me', game]" [attr.aria-label]="'shell.' + game + '.name' | transloco">
              <tf-game-art [game]="game" />
            </a>
          }
        </nav>
      </section>
    </div>
    <aside>
      <tf-adventure-card />
      <tf-class-board />
    </aside>
  `,
  styleUrl: './pupil-home.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilHome {
  protected readonly games: AssignedGame[] = ['battle', 'candy', 'quiz', 'word'];
}
