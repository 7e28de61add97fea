import type { QuestionRef, Random } from '@teneffus/engine';
import { dueAgain, RETURNS_AFTER, type Dealt } from '../dealing';
import type { Item } from './items';
import type { Learner } from './learner';
import type { Memory } from './memory';
import { logit } from './rating';

/** How many of her latest verdicts steer the next choice. */
export const VERDICTS_HEEDED = 100;
/** In logits, for each right answer that she is short of the aim. */
const STEERING = 0.6;
const MOST_STEERING = 3;
/** This many answers from the aim, nothing else counts. */
const SHORTFALL_OVER_ALL = 3;

/** What each thing costs a question, beside the logits by which it misses the target. */
const COSTS = { resting: 0.6, due: -0.4, missed: -0.8, sameSkill: 0.05, justAsked: 3, luck: 0.25 };
/** So often, a question that she has never met is worth this much. Else she could go a term without meeting 7 × 8. */
const NEW_GROUND = { every: 3, cost: -3 };
/** How far back "just asked" reaches. */
const RECENT = 8;

export interface Moment {
  /** The success rate to aim at, from 0 to 1. */
  aim: number;
  /** Her latest verdicts in any game. */
  verdicts: readonly boolean[];
  /** This run's questions so far. */
  dealt: readonly Dealt[];
  day: number;
}

/** A miss comes back twice at most. After that it needs a teacher, and not a fourth try. */
export function returningMiss(dealt: readonly Dealt[]): QuestionRef | undefined {
  const missed = dueAgain(dealt);
  const hasHadItsTries = [2, 3].every((times) => dealt.at(-times * RETURNS_AFTER)?.question.id === missed?.id);
  return hasHadItsTries ? undefined : missed;
}

/** The items in the order in which they suit her now, the best first. */
export function bestFirst<Each extends Item>(
  learner: Learner,
  items: readonly Each[],
  moment: Moment,
  random: Random,
): Each[] {
  const { aim, verdicts, dealt, day } = moment;
  // The model is only a guess. Whatever it gets wrong shows in her verdicts, and the target leans against it.
  const shortfall = verdicts.reduce((sum, right) => sum + aim - Number(right), 0);
  const steering = Math.max(-MOST_STEERING, Math.min(MOST_STEERING, STEERING * shortfall));
  const target = logit(aim) + steering;
  // The further she is from the aim, the less the calendar counts: a child who is falling short needs what she knows.
  const spacingWeight = Math.max(0, 1 - Math.abs(shortfall) / SHORTFALL_OVER_ALL);
  const recent = dealt.slice(-RECENT).map(({ question }) => question);
  const unmetCost = (dealt.length + 1) % NEW_GROUND.every === 0 ? NEW_GROUND.cost : 0;

  const costOf = (item: Item): number => {
    const memory = learner.memories.get(item.id);
    const spacing = memory ? spacingCost(memory, day) : unmetCost;
    // From 1 for the oldest of the recent, so that in a small set the one asked longest ago comes first.
    const recency = recent.map(({ id }) => id).lastIndexOf(item.id) + 1;
    return (
      Math.abs(logit(learner.chanceAt(item)) - target) +
      spacingWeight * spacing +
      COSTS.justAsked * recency +
      COSTS.sameSkill * recent.filter(({ skill }) => skill === item.skill).length +
      (COSTS.luck * random.below(1000)) / 1000
    );
  };
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}

function spacingCost({ box, dueDay }: Memory, day: number): number {
  if (dueDay > day) return COSTS.resting;
  return box === 0 ? COSTS.missed : COSTS.due;
}
