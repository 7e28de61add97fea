import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  DOCUMENT,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LocalRun } from '@teneffus/client/run';
import { PracticeSets } from '@teneffus/client/saving';
import type { CombatTypes } from '@teneffus/games/combat';
import type { PlaySet } from '@teneffus/questions';
import { Trouble } from '../trouble';
import { BattleMenu } from './battle-menu';
import { BeatenFoes } from './beaten-foes';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';
import { SetBattle } from './set-battle';
import { SumBattle } from './sum-battle';

/** The run in the store, or with no run the menu. What only a set needs is fetched before its map is shown. */
@Component({
  selector: 'tf-battle-page',
  imports: [BattleMenu, SetBattle, SumBattle, TranslocoPipe, Trouble],
  providers: [BattleChoices, BeatenFoes, Campaign],
  template: `
    @if (run.view(); as view) {
      @if (campaign.set(); as set) {
        @defer (on immediate) {
          <tf-set-battle [view]="view" [set]="set" />
        } @loading (after 300ms) {
          <p role="status">{{ 'battleMenu.loading' | transloco }}</p>
        } @error {
          <tf-trouble />
        }
      } @else {
        <tf-sum-battle [view]="view" />
      }
    } @else {
      <tf-battle-menu />
    }
  `,
  styles: 'p { margin-top: 45vh; font-size: max(16px, 2rem); font-weight: 800; text-align: center }',
  host: { '(document:visibilitychange)': 'document.hidden && run.pause()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattlePage {
  protected readonly document = inject(DOCUMENT);
  protected readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  protected readonly campaign = inject(Campaign);

  constructor() {
    const chosen = inject(PracticeSets).chosen();
    const isSent = inject(ActivatedRoute).snapshot.queryParamMap.get('set') === 'chosen';
    if (isSent) this.offer(chosen);
    else this.campaign.restore();
    inject(DestroyRef).onDestroy(() => this.run.suspend());

    const beaten = inject(BeatenFoes);
    effect(() => {
      for (const event of this.run.events() ?? []) if (event.type === 'fell') untracked(() => beaten.add(event.foe));
    });
  }

  private offer(set: PlaySet | null): void {
    const [choices, router] = [inject(BattleChoices), inject(Router)];
    choices.source.set('set');
    choices.set.set(set?.questions.length ? set : null);
    // Once she plays, a reload is to bring back her run and not this offer.
    const isPlaying = computed(() => this.run.view() !== null);
    effect(() => {
      if (isPlaying()) untracked(() => void router.navigate([], { replaceUrl: true, queryParams: {} }));
    });
  }
}
