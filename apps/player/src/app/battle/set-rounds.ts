import { computed } from '@angular/core';
import type { Intent } from '@teneffus/engine';
import type { CombatView } from '@teneffus/games/combat';
import {
  faceOf,
  isAnswered,
  isAsked,
  keyOf,
  type MissedQuestion,
  type PlaySet,
  type SetRound,
} from '@teneffus/questions';

/** What a board is shown of a set that this browser deals: a question's face, and its key only once it is answered. */
export class SetRounds {
  private readonly asked = computed(() => this.log().filter(isAsked).at(-1));
  private readonly question = computed(() => this.find(this.asked()?.question.id));
  private readonly face = computed(() => {
    const question = this.question();
    return question && faceOf(question, this.asked()?.order);
  });

  readonly latest = computed((): SetRound | null => {
    const [asked, question, face] = [this.asked(), this.question(), this.face()];
    if (!asked || !question || !face) return null;
    if (this.view()?.phase.kind === 'question') return { id: question.id, face, verdict: null };
    const answered = this.log().slice(this.log().lastIndexOf(asked)).find(isAnswered);
    const { given, right } = answered ?? { given: null, right: false };
    return { id: question.id, face, verdict: { ...keyOf(question), given, right } };
  });

  /** Empty until the run is over. */
  readonly missed = computed((): MissedQuestion[] =>
    (this.view()?.summary?.toPractise ?? [])
      .flatMap((id) => this.find(id) ?? [])
      .map((question) => ({ face: faceOf(question), ...keyOf(question) })),
  );

  constructor(
    private readonly set: () => PlaySet | null,
    private readonly log: () => readonly Intent[],
    private readonly view: () => CombatView | null,
  ) {}

  private find(id: string | undefined) {
    return this.set()?.questions.find((question) => question.id === id);
  }
}
