import { isDeepStrictEqual } from 'node:util';
import {
  isRightAnswer,
  type Judging,
  type PlayQuestion,
  type PlaySet,
  type QuestionContent,
} from '@teneffus/questions';
import { Any, type EntityManager } from 'typeorm';
import { ClassTeacherRow } from '../classes/class.entities';
import { CorrectionRow } from './correction.entity';

export type KeyChange = Pick<CorrectionRow, 'answers' | 'replacesKey'>;

const whatItAsks = ({ type, prompt, picture, choices = [] }: QuestionContent) => [
  type,
  prompt,
  picture?.id,
  type === 'choice' && [...choices].sort(),
];

/** Whatever their keys, tags, explanations and order of choices. */
export const asksTheSame = (a: QuestionContent, b: QuestionContent) => isDeepStrictEqual(whatItAsks(a), whatItAsks(b));

export function withKey<Content extends QuestionContent>(
  question: Content,
  { answers, replacesKey }: KeyChange,
): Content {
  return { ...question, answers: [...new Set(replacesKey ? answers : [...question.answers, ...answers])] };
}

/** The corrections to one set that hold for some pupils. */
export class Corrections {
  private constructor(private readonly rows: readonly CorrectionRow[]) {}

  static async ofTeacher(manager: EntityManager, userId: string, setId: string): Promise<Corrections> {
    return new Corrections(await manager.find(CorrectionRow, { where: { setId, userId }, order: { number: 'ASC' } }));
  }

  static async ofClass(manager: EntityManager, classId: string, setId: string): Promise<Corrections> {
    const rows = await manager
      .createQueryBuilder(CorrectionRow, 'c')
      .innerJoin(ClassTeacherRow, 't', 't.userId = c.userId AND t.classId = :classId', { classId })
      .where({ setId })
      .orderBy('c.number')
      .getMany();
    return new Corrections(rows);
  }

  /** Those of any of these classes to any of these sets, in two queries. */
  static async ofClasses(
    manager: EntityManager,
    classIds: string[],
    setIds: string[],
  ): Promise<(classId: string, setId: string) => Corrections> {
    const teachers = await manager.findBy(ClassTeacherRow, { classId: Any(classIds) });
    const rows = await manager.find(CorrectionRow, {
      where: { setId: Any(setIds), userId: Any(teachers.map(({ userId }) => userId)) },
      order: { number: 'ASC' },
    });
    const teaching = new Set(teachers.map(({ userId, classId }) => userId + classId));
    return (classId, setId) =>
      new Corrections(rows.filter((row) => row.setId === setId && teaching.has(row.userId + classId)));
  }

  /** The same object if nothing in it is corrected. */
  question(question: PlayQuestion): PlayQuestion {
    return this.to(question).reduce(withKey, question);
  }

  set<Set extends PlaySet>(set: Set): Set {
    return this.rows.length === 0
      ? set
      : { ...set, questions: set.questions.map((question) => this.question(question)) };
  }

  /** Letting one more answer count never takes a verdict away, even if the set has since become stricter. */
  verdict(question: PlayQuestion, { given, right }: { given: string; right: boolean }, judging: Judging): boolean {
    const changes = this.to(question);
    const added = changes.reduce(withKey, { ...question, answers: [] });
    const keepsKey = changes.every(({ replacesKey }) => !replacesKey);
    return (keepsKey && right) || (changes.length > 0 && isRightAnswer(added, given, judging));
  }

  private to(question: PlayQuestion): KeyChange[] {
    const rows = this.rows.filter((row) => row.questionId === question.id && asksTheSame(row.question, question));
    const lastWholeKey = rows.map(({ replacesKey }) => replacesKey).lastIndexOf(true);
    return rows.slice(Math.max(0, lastWholeKey)).filter((row) => question.revision <= (row.lastRevision ?? Infinity));
  }
}
