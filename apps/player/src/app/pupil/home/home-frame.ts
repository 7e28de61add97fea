import { ChangeDetectionStrategy, Component, DOCUMENT, effect, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Hero } from '@teneffus/boards/combat';
import { CurrentPupil } from '@teneffus/client/pupil';
import { TopBar } from '../../top-bar';

const LARGE_TEXT_ZOOM = '1.25';

/** Says on each of her pages whose they are, so that the next child sees at once that they are not hers. */
@Component({
  selector: 'tf-home-frame',
  imports: [Hero, RouterOutlet, TopBar, TranslocoPipe],
  template: `
    <tf-top-bar>
      <button type="button" class="tf-button quiet" (click)="pupil.signOut()">{{ 'me.signOut' | transloco }}</button>
    </tf-top-bar>
    @if (pupil.session(); as session) {
      <header>
        <tf-hero mood="glad" />
        <div>
          <h1>{{ 'me.hello' | transloco: session }}</h1>
          <p>{{ session.firstName }} {{ session.lastName }} · {{ session.className }}</p>
        </div>
      </header>
      <main><router-outlet (activate)="document.defaultView?.scrollTo(0, 0)" /></main>
    }
  `,
  styleUrl: './home-frame.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomeFrame {
  protected readonly document = inject(DOCUMENT);
  protected readonly pupil = inject(CurrentPupil);

  constructor() {
    // These pages flow and scroll, so all of them can grow, with the parts that they borrow from the games.
    const { style } = this.document.documentElement;
    effect((onCleanup) => {
      if (this.pupil.session()?.settings.largeText) style.setProperty('--tf-zoom', LARGE_TEXT_ZOOM);
      onCleanup(() => style.removeProperty('--tf-zoom'));
    });
  }
}
