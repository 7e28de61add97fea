import type { WrongAnswer } from '@teneffus/contracts';
import { cleanLine, splitPicked, upperCase } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { groupBy } from './evidence';
import { factAnsweredBy, TURNED_FACTS } from './facts';
import type { QuestionTally } from './question-tallies';
import { IN_SCOPE, parametersOf, type Scope } from './scope';

const SHOWN = 4;

type QuestionName = Pick<QuestionTally, 'setId' | 'questionId'>;
type Given = QuestionName & Omit<WrongAnswer, 'answerTo'>;

const keyOf = ({ setId, questionId }: QuestionName) =>
  setId ? `${setId} ${questionId}` : (TURNED_FACTS[questionId] ?? questionId);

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
    `SELECT set_id AS "setId", question_id AS "questionId", nullif(given, '') AS given, count(*)::int AS count,
       json_agg(DISTINCT pupil_id) AS "pupilIds"
     FROM answers WHERE ${IN_SCOPE} AND NOT is_right AND question_id = ANY($5)
     GROUP BY 1, 2, 3 ORDER BY count DESC, given`,
    [...parametersOf(scope), [...ids, ...turned]],
  );
  const byQuestion = groupBy(rows, keyOf);
  return (question) =>
    [...groupBy(byQuestion.get(keyOf(question)) ?? [], sameAnswer).values()]
      .map((alike) => ({
        given: alike[0].given,
        count: alike.reduce((sum, { count }) => sum + count, 0),
        pupilIds: [...new Set(alike.flatMap(({ pupilIds }) => pupilIds))],
      }))
      .sort((a, b) => b.pupilIds.length - a.pupilIds.length || b.count - a.count)
      .slice(0, SHOWN)
      .map((wrong) => ({
        ...wrong,
        answerTo: question.setId === null && wrong.given ? factAnsweredBy(wrong.given, question.questionId) : null,
      }));
}
