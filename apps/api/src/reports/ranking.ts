import type { HardQuestion } from '@teneffus/contracts';
import { surelyAtLeast } from './evidence';

/** Fewer than this is no pattern, unless they are all that the report is about. */
const PUPILS_IN_A_PATTERN = 3;
/** The share of those who met a question that must surely have missed it. Chance alone makes a few. */
const WORTH_TEACHING = 0.1;
/** So many pupils make a confusion even if none of them repeats it. */
const BEYOND_CHANCE = 4;
const REPEATING_WEIGHS = 3;

interface Confusion {
  given: string;
  confusedWith: string;
  pupilIds: string[];
  repeatedBy: string[];
}

type Ranked = Pick<HardQuestion, 'questionId' | 'answered' | 'right' | 'pupilCount' | 'missedBy' | 'isThin'> &
  Partial<Pick<HardQuestion, 'wrongAnswers'>>;

const isPattern = (pupilIds: readonly string[], groupSize: number) =>
  pupilIds.length >= Math.min(PUPILS_IN_A_PATTERN, groupSize);

export function isWorthTeaching(question: Ranked, groupSize: number): boolean {
  const { isThin, missedBy, pupilCount } = question;
  const isCommon = isPattern(missedBy, groupSize) && surelyAtLeast(missedBy.length, pupilCount) >= WORTH_TEACHING;
  return !isThin && (isCommon || isPattern(confusionIn(question, groupSize)?.repeatedBy ?? [], groupSize));
}

/** Another sum's answer, from at least half of those who miss this one. A slip by one who knows it does not count. */
export function confusionIn({ missedBy, wrongAnswers = [], isThin }: Ranked, groupSize: number): Confusion | null {
  for (const { given, answerTo, count, ...givers } of isThin ? [] : wrongAnswers) {
    const pupilIds = missedBy.filter((id) => givers.pupilIds.includes(id));
    const repeatedBy = pupilIds.filter((id) => givers.repeatedBy.includes(id));
    const isShared = isPattern(pupilIds, groupSize) && 2 * pupilIds.length >= missedBy.length;
    const isNoChance = repeatedBy.length > 0 || (count > 1 && pupilIds.length >= Math.min(BEYOND_CHANCE, groupSize));
    if (given && answerTo && isShared && isNoChance) return { given, confusedWith: answerTo, pupilIds, repeatedBy };
  }
  return null;
}

/**
 * By how many pupils surely miss it, and not by a rate: the dealer shows a hard question to few, and a missed one often.
 * A shared confusion weighs more, and most when they repeat it, because chance seldom does that.
 */
export function hardestFirst<Question extends Ranked>(questions: readonly Question[], groupSize: number): Question[] {
  const ranked = questions.map((question) => {
    const { missedBy, pupilCount, answered, right, isThin } = question;
    const { pupilIds: confused = [], repeatedBy = [] } = confusionIn(question, groupSize) ?? {};
    const surely = (pupilIds: readonly string[]) => pupilCount * surelyAtLeast(pupilIds.length, pupilCount);
    return {
      question,
      firmness: Number(!isThin) + Number(isWorthTeaching(question, groupSize)),
      pupils: surely(missedBy) + surely(confused) + REPEATING_WEIGHS * surely(repeatedBy),
      wrongShare: surelyAtLeast(answered - right, answered),
    };
  });
  return ranked
    .sort((a, b) => b.firmness - a.firmness || b.pupils - a.pupils || b.wrongShare - a.wrongShare)
    .map(({ question }) => question);
}
