import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { SavedRuns } from '@teneffus/client/saving';
import { Icon } from '@teneffus/ui';
import { TitleTiles } from '../title-tiles';
import { TopBar } from '../top-bar';
import { CodeEntry } from './code-entry';

@Component({
  selector: 'tf-home',
  imports: [CodeEntry, Icon, RouterLink, TitleTiles, TopBar, TranslocoPipe],
  template: `
    <tf-top-bar />
    <main>
      <section class="games">
        <h1>{{ 'shell.headline' | transloco }}</h1>
        <article class="tf-panel">
          <h2 class="tf-unseen">{{ 'shell.word.name' | transloco }}</h2>
          <tf-title-tiles [text]="'shell.word.tiles' | transloco" />
          <p>{{ 'shell.word.pitch' | transloco }}</p>
          <a class="tf-button gold" routerLink="/word">
            <tf-icon name="play" /> {{ (hasWordGame ? 'shell.word.resume' : 'shell.word.play') | transloco }}
          </a>
        </article>
      </section>
      <section class="teachers">
        <tf-code-entry class="tf-panel" />
        <a class="console" href="console/">{{ 'shell.console' | transloco }}</a>
      </section>
    </main>
  `,
  styleUrl: './home.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {
  protected readonly hasWordGame = inject(SavedRuns).find('word') !== null;
}
