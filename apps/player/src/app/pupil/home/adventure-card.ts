import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Hero, Scenery } from '@teneffus/boards/combat';
import { faceOf, LAYERS } from '@teneffus/games/combat';
import { herCampaign } from './her-campaign';

/** Where her battle goes on from, and the way to her bestiary. */
@Component({
  selector: 'tf-adventure-card',
  imports: [Hero, RouterLink, Scenery, TranslocoPipe],
  template: `
    @if (campaign.value(); as found) {
      @let layer = found.checkpoint.layer;
      <section class="tf-panel">
        <a class="place" routerLink="/me/battle">
          <tf-scenery [layer]="layer" />
          <h2>{{ 'battle.place.' + layer | transloco }} · {{ layer }}/{{ layers.length }}</h2>
          <div aria-hidden="true">
            <tf-hero />
            @for (entry of found.beaten.slice(-3); track $index) {
              <span>{{ faceOf(entry.foe) }}</span>
            }
          </div>
        </a>
        <a class="tf-button" routerLink="/me/monsters">
          {{ 'battleMenu.tab.bestiary' | transloco }} <b>{{ found.beaten.length }}</b>
        </a>
      </section>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    section {
      display: grid;
      gap: 0.7rem;
      padding: 0.7rem 0.7rem 1.1rem;
    }
    .place {
      position: relative;
      display: grid;
      gap: 0.2rem;
      padding: 0.6rem 0.8rem 0.4rem;
      overflow: hidden;
      border-radius: 1.1rem;
      color: inherit;
      text-decoration: none;
    }
    h2 {
      position: relative;
      justify-self: start;
      padding: 0.1em 0.7em;
      border-radius: 1em;
      background: var(--tf-night);
      font-size: 1em;
      font-weight: 900;
    }
    div {
      position: relative;
      display: flex;
      align-items: end;
      font-size: 3.2rem;
      line-height: 1.2;
    }
    tf-hero {
      margin-right: auto;
      font-size: 5.4rem;
    }
    b {
      padding: 0.1em 0.6em;
      border-radius: 1em;
      background: var(--tf-gold);
      color: var(--tf-night);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventureCard {
  protected readonly campaign = herCampaign();
  protected readonly layers = LAYERS;
  protected readonly faceOf = faceOf;
}
