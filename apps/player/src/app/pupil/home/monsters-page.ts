import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Bestiary } from '../../battle/bestiary';
import { HomeLink } from '../home-link';
import { herCampaign } from './her-campaign';
import { LoadState } from './load-state';

@Component({
  selector: 'tf-monsters-page',
  imports: [Bestiary, HomeLink, LoadState, TranslocoPipe],
  template: `
    <header>
      <tf-home-link />
      <h2>{{ 'battleMenu.tab.bestiary' | transloco }}</h2>
    </header>
    <div class="tf-panel">
      <tf-load-state [of]="campaign" />
      @if (campaign.value(); as found) {
        <tf-bestiary [beaten]="found.beaten" />
      }
    </div>
  `,
  styles: `
    @use './section';

    @include section.subpage;
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonstersPage {
  protected readonly campaign = herCampaign();
}
