import type { HardQuestion, Headline } from '@teneffus/contracts';
import { surelyAtLeast } from './evidence';

/** Fewer than this is no pattern, unless they are all that the report is about. */
const PUPILS_IN_A_PATTERN = 3;
/** The share of those who met a question that must surely have missed it. Chance alone makes a few. */
const WORTH_TEACHING = 0.1;

type Ranked = Pick<HardQuestion, 'questionId' | 'answered' | 'right' | 'pupilCount' | 'missedBy' | 'isThin'> &
  Partial<Pick<HardQuestion, 'wrongAnswers'>>;

const isPattern = (pupilIds: readonly string[], groupSize: number) =>
  pupilIds.length >= Math.min(PUPILS_IN_A_PATTERN, groupSize);

export function isWorthTeaching({ isThin, missedBy, pupilCount }: Ranked, groupSize: number): boolean {
  return !isThin && isPattern(missedBy, groupSize) && surelyAtLeast(missedBy.length, pupilCount) >= WORTH_TEACHING;
}

/** Another sum's answer, from at least half of those who miss this one. A slip by one who knows it does not count. */
export function confusionIn(
  { questionId, missedBy, wrongAnswers = [], isThin }: Ranked,
  groupSize: number,
): Extract<Headline, { kind: 'confusion' }> | null {
  for (const { given, answerTo, count, pupilIds: givers } of isThin ? [] : wrongAnswers) {
    const pupilIds = missedBy.filter((id) => givers.includes(id));
    const isShared = count > 1 && isPattern(pupilIds, groupSize) && 2 * pupilIds.length >= missedBy.length;
    if (given && answerTo && isShared)
      return { kind: 'confusion', questionId, confusedWith: answerTo, given, pupilIds };
  }
  return null;
}

/**
 * By how many pupils surely miss it, and not by a rate: the dealer shows a hard question to few, and a missed one often.
 * Those who share a confusion count twice, because chance seldom makes one.
 */
export function hardestFirst<Question extends Ranked>(questions: readonly Question[], groupSize: number): Question[] {
  const ranked = questions.map((question) => {
    const { missedBy, pupilCount, answered, right, isThin } = question;
    const confused = confusionIn(question, groupSize)?.pupilIds ?? [];
    return {
      question,
      firmness: Number(!isThin) + Number(isWorthTeaching(question, groupSize)),
      pupils: pupilCount * (surelyAtLeast(missedBy.length, pupilCount) + surelyAtLeast(confused.length, pupilCount)),
      wrongShare: surelyAtLeast(answered - right, answered),
    };
  });
  return ranked
    .sort((a, b) => b.firmness - a.firmness || b.pupils - a.pupils || b.wrongShare - a.wrongShare)
    .map(({ question }) => question);
}
