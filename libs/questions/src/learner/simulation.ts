import type { Random } from '@teneffus/engine';
import type { Dealt } from '../dealing';
import { bestFirst, returningMiss, VERDICTS_HEEDED, type Moment } from './choose';
import type { Item } from './items';
import type { Learner } from './learner';

export interface Session extends Pick<Moment, 'aim' | 'day'> {
  count: number;
  /** What the next question is chosen from. */
  draw(): Item[];
  /** Whether she gets it right. */
  answer(item: Item): boolean;
}

/** Deals one run as the server does, in memory and with no game around it. */
export function practise(learner: Learner, session: Session, random: Random): (Dealt & { item: Item })[] {
  const { aim, day, count } = session;
  const dealt: (Dealt & { item: Item })[] = [];
  const latest = new Map<string, { item: Item; right: boolean }>();
  while (dealt.length < count) {
    const verdicts = dealt.slice(-VERDICTS_HEEDED).map(({ right }) => right);
    const item =
      latest.get(returningMiss(dealt)?.id ?? '')?.item ??
      bestFirst(learner, session.draw(), { aim, day, dealt, verdicts }, random)[0];
    if (!item) break;
    const right = session.answer(item);
    learner.learn(item, { right, day, isRetry: latest.get(item.id)?.right === false });
    latest.set(item.id, { item, right });
    dealt.push({ item, right, question: { id: item.id, skill: item.skill, revision: 0 } });
  }
  return dealt;
}
