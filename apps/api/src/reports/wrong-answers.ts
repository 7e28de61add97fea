import type { WrongAnswer } from '@teneffus/contracts';
import { cleanLine, splitPicked, upperCase } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { groupBy } from './evidence';
import { FACT_ID, factAnsweredBy, TURNED_FACTS } from './facts';
import type { QuestionTally } from './question-tallies';
import { ALL_TRIES, parametersOf, type Scope } from './scope';

const SHOWN = 4;

type QuestionName = Pick<QuestionTally, 'setId' | 'questionId'>;

/** `pupilIds` has a pupil once for each of her first tries, and `retriedBy` for each of her retries. */
interface Given extends QuestionName {
  given: string | null;
  pupilIds: string[];
  retriedBy: string[];
}

const keyOf = ({ setId, questionId }: QuestionName) => `${setId} ${questionId}`;

/** `bursa` and `Bursa` are one answer, and so are the same choices picked in another order. */
const sameAnswer = ({ given }: Given) =>
  splitPicked(given ?? '')
    .map((part) => upperCase(cleanLine(part), 'tr'))
    .sort()
    .join('\n');

/** Looks up the commonest wrong answers to several questions at once. */
export async function wrongAnswers(
  manager: EntityManager,
  scope: Scope,
  questions: readonly QuestionName[],
): Promise<(question: QuestionName) => WrongAnswer[]> {
  const ids = questions.map(({ questionId }) => questionId);
  const turned = Object.entries(TURNED_FACTS).flatMap(([from, to]) => (ids.includes(to) ? from : []));
  const rows = await manager.query<Given[]>(
    `SELECT set_id AS "setId", ${FACT_ID} AS "questionId", nullif(given, '') AS given,
       coalesce(json_agg(pupil_id) FILTER (WHERE NOT is_retry), '[]') AS "pupilIds",
       coalesce(json_agg(pupil_id) FILTER (WHERE is_retry), '[]') AS "retriedBy"
     FROM answers WHERE ${ALL_TRIES} AND NOT is_right AND question_id = ANY($5)
     GROUP BY 1, 2, 3 ORDER BY count(*) DESC, given`,
    [...parametersOf(scope), [...ids, ...turned]],
  );
  const byQuestion = groupBy(rows, keyOf);
  return (question) =>
    [...groupBy(byQuestion.get(keyOf(question)) ?? [], sameAnswer).values()]
      .map(merged)
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.pupilIds.length - a.pupilIds.length || b.count - a.count)
      .slice(0, SHOWN)
      .map((wrong) => ({
        ...wrong,
        answerTo: question.setId === null && wrong.given ? factAnsweredBy(wrong.given, question.questionId) : null,
      }));
}

function merged(alike: [Given, ...Given[]]): Omit<WrongAnswer, 'answerTo'> {
  const firstTries = alike.flatMap(({ pupilIds }) => pupilIds);
  const allTries = [...firstTries, ...alike.flatMap(({ retriedBy }) => retriedBy)];
  const pupilIds = [...new Set(firstTries)];
  const repeatedBy = pupilIds.filter((id) => allTries.indexOf(id) < allTries.lastIndexOf(id));
  return { given: alike[0].given, count: firstTries.length, pupilIds, repeatedBy };
}
