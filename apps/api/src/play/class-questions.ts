import type { QuestionRef } from '@teneffus/engine';
import { extraKeysOf, type PlayQuestion } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { Corrections } from '../corrections/corrections';
import type { ReadySet, SetQuestions } from './set-questions';

/** Sets with the keys that one class's teachers have corrected. It lasts for one transaction. */
export class ClassQuestions {
  private readonly bySet = new Map<string, Corrections>();

  constructor(
    private readonly sets: SetQuestions,
    private readonly classId: string,
  ) {}

  async current(manager: EntityManager, setId: string): Promise<ReadySet> {
    const written = await this.sets.current(manager, setId);
    const set = (await this.correctionsTo(manager, setId)).set(written);
    if (set === written) return set;
    // A new key may hold a letter that the screen's keyboard lacks.
    const questions = set.questions.filter((question, place) => question !== written.questions[place]);
    return { ...set, extraKeys: [...new Set([...set.extraKeys, ...extraKeysOf({ ...set, questions })])] };
  }

  async asDealt(manager: EntityManager, setId: string, ref: QuestionRef): Promise<PlayQuestion> {
    return (await this.correctionsTo(manager, setId)).question(await this.sets.asDealt(manager, setId, ref));
  }

  private async correctionsTo(manager: EntityManager, setId: string): Promise<Corrections> {
    const corrections = this.bySet.get(setId) ?? (await Corrections.ofClass(manager, this.classId, setId));
    this.bySet.set(setId, corrections);
    return corrections;
  }
}
