import type { DetailOf } from '@teneffus/contracts';
import { faceOf, type PlayQuestion } from '@teneffus/questions';

/** Which teams showed which card for one question, at the first go. */
export interface Spread {
  question: PlayQuestion;
  choices: { text: string; isRight: boolean; seats: number[] }[];
  seatsWithoutCard: number[];
  rightCount: number;
  /** Null if it was not asked again. */
  secondRightCount: number | null;
}

export function spreadsOf({ setup, result: { rounds } }: DetailOf<'quiz'>): Spread[] {
  return setup.set.questions.flatMap((question) => {
    const [first, second] = rounds.filter(({ questionId }) => questionId === question.id);
    if (!first) return [];
    const seatsGiving = (text: string | null) => first.marks.flatMap(({ given }, seat) => (given === text ? seat : []));
    return {
      question,
      choices: faceOf(question).choices.map((text) => ({
        text,
        isRight: question.answers.includes(text),
        seats: seatsGiving(text),
      })),
      seatsWithoutCard: seatsGiving(null),
      rightCount: first.marks.filter(({ right }) => right).length,
      secondRightCount: second?.marks.filter(({ right }) => right).length ?? null,
    };
  });
}
