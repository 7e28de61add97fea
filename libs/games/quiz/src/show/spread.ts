import { comparisonKey, splitPicked, type Language } from '@teneffus/questions';
import { isReply, type Outcome, type Reply, type Round, type ShowState, type Spread } from './state';

const TYPED_SHOWN = 4;
/** No filter knows every insult, so one pupil alone cannot put her words on the board. */
const LEAST_TO_SHOW_TEXT = 2;

/** How the class answered. Whoever was removed is left out. */
export function spreadOf({ players, language }: ShowState, round: Round, outcomes: readonly Outcome[]): Spread {
  const { type, choices } = round.question.face;
  const counts = { right: 0, wrong: 0, missed: 0, excused: 0 };
  const alike = new Map<string, Group>();
  outcomes.forEach(({ verdict }, seat) => {
    if (players[seat]?.presence === 'removed') return;
    counts[verdict] += 1;
    const slot = round.slots[seat];
    if (isReply(slot)) gather(alike, slot.given, slot, 1);
  });

  const groups = [...alike.values()];
  const pickedBy = (choice: string) =>
    groups.reduce((sum, { reply, count }) => sum + (splitPicked(reply.given).includes(choice) ? count : 0), 0);
  return {
    ...{ right: counts.right, wrong: counts.wrong, missed: counts.missed },
    picks: choices.map(pickedBy),
    typed: choices.length > 0 ? [] : commonMistakes(groups, language, type === 'text' ? LEAST_TO_SHOW_TEXT : 1),
  };
}

interface Group {
  reply: Reply;
  count: number;
}

function gather(groups: Map<string, Group>, key: string, reply: Reply, count: number): void {
  const group = groups.get(key);
  if (group) group.count += count;
  else groups.set(key, { reply, count });
}

function commonMistakes(groups: readonly Group[], language: Language, least: number): Spread['typed'] {
  const mistakes = new Map<string, Group>();
  for (const { reply, count } of groups) {
    if (!reply.right && !reply.isUnfit) gather(mistakes, comparisonKey(reply.given, language), reply, count);
  }
  return [...mistakes.values()]
    .filter(({ count }) => count >= least)
    .sort((a, b) => b.count - a.count)
    .slice(0, TYPED_SHOWN)
    .map(({ reply, count }) => ({ given: reply.given, count }));
}
