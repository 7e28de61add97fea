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
import { CombatBoard, Ending } from '@teneffus/boards/combat';
import { LocalRun } from '@teneffus/client/run';
import { ScoreOutbox } from '@teneffus/client/saving';
import type { CombatTypes } from '@teneffus/games/combat';
import { NicknameForm } from '../leaderboard/nickname-form';
import { BattleMenu } from './battle-menu';
import { BattleScores } from './battle-scores';
import { BeatenFoes } from './beaten-foes';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';

/** Joins the battle's board to the run in the store. With no run, it shows the menu. */
@Component({
  selector: 'tf-battle-page',
  imports: [BattleMenu, BattleScores, CombatBoard, Ending, NicknameForm],
  providers: [BattleChoices, BeatenFoes, Campaign],
  template: `
    @if (run.view(); as view) {
      <tf-combat-board
        role="main"
        [view]="view"
        [events]="run.events()"
        [nowMs]="run.hosted()?.clockMs ?? 0"
        [isPaused]="run.isPaused()"
        [(pace)]="choices.pace"
        (answered)="campaign.answer($event)"
        (proceeded)="proceed()"
        (retired)="run.send({ type: 'retire' })"
        (paused)="run.pause()"
        (resumed)="run.resume()"
        (left)="campaign.leave()"
      >
        @if (view.summary; as summary) {
          <tf-ending [summary]="summary" (continued)="campaign.carryOn()" (left)="campaign.leave()">
            @if (campaign.ranked(); as ranked) {
              <aside class="tf-panel">
                <tf-nickname-form [ranking]="ranking()" (named)="rank(ranked.ticket, $event)" />
                <tf-battle-scores [grade]="ranked.grade" [version]="ranked.version" [own]="ownEntry()" />
              </aside>
            }
          </tf-ending>
        }
      </tf-combat-board>
    } @else {
      <tf-battle-menu />
    }
  `,
  styles: `
    @use 'screens';

    aside {
      display: grid;
      flex: 0 0 35rem;
      gap: 0.6rem;
      padding: 1.4rem;

      @include screens.upright {
        flex: none;
      }
    }
  `,
  host: { '(document:visibilitychange)': 'document.hidden && run.pause()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattlePage {
  private readonly outbox = inject(ScoreOutbox);
  protected readonly document = inject(DOCUMENT);
  protected readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  protected readonly campaign = inject(Campaign);
  protected readonly choices = inject(BattleChoices);

  protected readonly ranking = computed(() => this.outbox.rankingOf(this.run.hosted()?.id ?? ''));
  protected readonly ownEntry = computed(() => {
    const ranking = this.ranking();
    return ranking?.status === 'ranked' ? ranking.entry : undefined;
  });

  constructor() {
    this.campaign.restore();
    inject(DestroyRef).onDestroy(() => this.run.suspend());

    const beaten = inject(BeatenFoes);
    effect(() => {
      for (const event of this.run.events() ?? []) if (event.type === 'fell') untracked(() => beaten.add(event.foe));
    });
  }

  /** The map has no pause screen, so leaving it also ends a pause. */
  protected proceed(): void {
    this.run.resume();
    this.run.send({ type: 'proceed' });
  }

  protected rank(ticket: string, nickname: string): void {
    const hosted = this.run.hosted();
    if (hosted) void this.outbox.send(hosted.id, 'battle/scores', { ticket, nickname, inputs: hosted.run.inputs });
  }
}
