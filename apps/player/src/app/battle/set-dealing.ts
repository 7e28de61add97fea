import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { HIT_SHOWN_MS } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import type { Intent } from '@teneffus/engine';
import type { CombatTypes } from '@teneffus/games/combat';
import { faceOf, isAnswered, isAsked, keyOf, SetDealer } from '@teneffus/questions';
import type { MissedQuestion, SetRound } from '@teneffus/questions';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';

/** This browser as the dealer of a set. The board gets a question's face, and its key only once it is answered. */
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
  private readonly asked = computed(() => this.log().filter(isAsked).at(-1));
  private readonly question = computed(() => this.dealer()?.find(this.asked()?.question.id));
  private readonly face = computed(() => {
    const question = this.question();
    return question && faceOf(question, this.asked()?.order);
  });

  /** The latest one. */
  readonly round = computed((): SetRound | null => {
    const [asked, question, face] = [this.asked(), this.question(), this.face()];
    if (!asked || !question || !face) return null;
    if (this.run.view()?.phase.kind === 'question') return { id: question.id, face, verdict: null };
    const answered = this.log().slice(this.log().lastIndexOf(asked)).find(isAnswered);
    const { given, right } = answered ?? { given: null, right: false };
    return { id: question.id, face, verdict: { ...keyOf(question), given, right } };
  });

  /** Empty until the run is over. */
  readonly missed = computed((): MissedQuestion[] =>
    (this.run.view()?.summary?.toPractise ?? [])
      .flatMap((id) => this.dealer()?.find(id) ?? [])
      .map((question) => ({ face: faceOf(question), ...keyOf(question) })),
  );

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
