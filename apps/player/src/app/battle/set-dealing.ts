import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { HIT_SHOWN_MS } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import type { Intent } from '@teneffus/engine';
import type { CombatTypes } from '@teneffus/games/combat';
import { SetDealer } from '@teneffus/questions';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';
import { SetRounds } from './set-rounds';

/** This browser as the dealer of a set. */
@Injectable()
export class SetDealing {
  private readonly set = inject(Campaign).set;
  private readonly pace = inject(BattleChoices).pace;
  private readonly run = inject<LocalRun<CombatTypes>>(LocalRun);

  private readonly log = computed((): readonly Intent[] => this.run.hosted()?.run.inputs ?? []);
  private readonly dealer = computed(() => {
    const set = this.set();
    return set && new SetDealer(set, untracked(this.run.hosted)?.run.seed ?? 0, this.log());
  });

  private readonly rounds = new SetRounds(this.set, this.log, this.run.view);

  readonly round = this.rounds.latest;
  readonly missed = this.rounds.missed;

  constructor() {
    effect((onCleanup) => {
      if (this.run.view()?.phase.kind !== 'dealing' || this.run.isPaused()) return;
      if (this.log().at(-1)?.type !== 'answered') return untracked(() => this.ask());
      const timer = setTimeout(() => this.ask(), HIT_SHOWN_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  answer(given: string): void {
    const dealer = this.dealer();
    if (dealer) this.run.send(dealer.judge(given));
  }

  private ask(): void {
    const dealer = this.dealer();
    if (dealer) this.run.send(dealer.askNext(this.pace()));
  }
}
