import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { SumPanel } from '@teneffus/boards/combat';
import { LocalRun } from '@teneffus/client/run';
import { ScoreOutbox } from '@teneffus/client/saving';
import type { CombatTypes, CombatView } from '@teneffus/games/combat';
import { ArithmeticDealer, factOf } from '@teneffus/questions/arithmetic';
import { NicknameForm } from '../leaderboard/nickname-form';
import { BattleRun } from './battle-run';
import { BattleScores } from './battle-scores';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';

/** A run of arithmetic, with this browser as the dealer. It may end on a leaderboard. */
@Component({
  selector: 'tf-sum-battle',
  imports: [BattleRun, BattleScores, NicknameForm, SumPanel],
  template: `
    <ng-template #panel>
      <tf-sum-panel
        [view]="view()"
        [nowMs]="run.hosted()?.clockMs ?? 0"
        (answered)="run.send(dealer().judge($event))"
        (proceeded)="run.send({ type: 'proceed' })"
      />
    </ng-template>
    <tf-battle-run [view]="view()" [questionPanel]="panel" [facts]="toPractise()">
      @if (view().summary && campaign.ranked(); as ranked) {
        <aside class="tf-panel">
          <tf-nickname-form [ranking]="ranking()" (named)="rank(ranked.ticket, $event)" />
          <tf-battle-scores [grade]="ranked.grade" [version]="ranked.version" [own]="ownEntry()" />
        </aside>
      }
    </tf-battle-run>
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
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SumBattle {
  readonly view = input.required<CombatView>();

  private readonly outbox = inject(ScoreOutbox);
  protected readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  protected readonly campaign = inject(Campaign);

  protected readonly toPractise = computed(() => this.view().summary?.toPractise.map(factOf) ?? []);
  protected readonly ranking = computed(() => this.outbox.rankingOf(this.run.hosted()?.id ?? ''));
  protected readonly ownEntry = computed(() => {
    const ranking = this.ranking();
    return ranking?.status === 'ranked' ? ranking.entry : undefined;
  });

  constructor() {
    const { pace } = inject(BattleChoices);
    effect(() => {
      const isDealersTurn = this.run.view()?.phase.kind === 'dealing' && !this.run.isPaused();
      if (isDealersTurn) untracked(() => this.run.send(this.dealer().ask(pace())));
    });
  }

  protected dealer(): ArithmeticDealer {
    const run = this.run.hosted()?.run;
    return new ArithmeticDealer(this.campaign.saved()?.skills ?? [], run?.seed ?? 0, run?.inputs);
  }

  protected rank(ticket: string, nickname: string): void {
    const hosted = this.run.hosted();
    if (hosted) void this.outbox.send(hosted.id, 'battle/scores', { ticket, nickname, inputs: hosted.run.inputs });
  }
}
