import type { Answer, Random } from '@teneffus/engine';
import type { Dealt } from '@teneffus/questions';
import { bestFirst, Learner, returningMiss, VERDICTS_HEEDED } from '@teneffus/questions/learner';
import type { Item, Memory, Rating } from '@teneffus/questions/learner';

/** What the school knows of a pupil from a class list. */
export interface PupilRecord {
  abilities: Map<string, Rating>;
  memories: Map<string, Memory>;
  /** Her latest verdicts in any game, oldest first. */
  verdicts: boolean[];
  /** Sums that it is time to ask her again. */
  due: Item[];
  /** Today, as her memories count days. */
  day: number;
}

/** What the dealer knows of one player. It begins with nothing, and learns from each of her answers in the room. */
export class Student {
  private record: PupilRecord = { abilities: new Map(), memories: new Map(), verdicts: [], due: [], day: 0 };
  private readonly dealt: Dealt[] = [];
  private readonly missed = new Set<string>();

  /** The whole room shares `difficulties`, so each child's answers place the questions for the others too. */
  constructor(private readonly difficulties: Map<string, Rating>) {}

  get due(): readonly Item[] {
    return this.record.due;
  }

  /** The record takes in every answer that has been filed, so it replaces what she has taught the dealer so far. */
  recognise(record: PupilRecord): void {
    this.record = record;
  }

  note(item: Item, { questionId: id, revision, skill, right }: Answer): void {
    const { verdicts, day } = this.record;
    this.learner().learn(item, { right, isRetry: this.hasMissed(id), day });
    this.record.verdicts = [...verdicts, right].slice(-VERDICTS_HEEDED);
    this.dealt.push({ question: { id, revision, skill }, right });
    if (right) this.missed.delete(id);
    else this.missed.add(id);
  }

  /** Whether she missed it the last time. */
  hasMissed(id: string): boolean {
    return this.missed.has(id);
  }

  returningMiss(): ReturnType<typeof returningMiss> {
    return returningMiss(this.dealt);
  }

  best<Each extends Item>(items: readonly Each[], aim: number, random: Random): Each | undefined {
    const { verdicts, day } = this.record;
    return bestFirst(this.learner(), items, { aim, verdicts, day, dealt: this.dealt }, random)[0];
  }

  private learner(): Learner {
    return new Learner(this.record.abilities, this.difficulties, this.record.memories);
  }
}
