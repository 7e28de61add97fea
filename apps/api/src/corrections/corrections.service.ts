import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { questionContentSchema, type Correct, type Corrected } from '@teneffus/contracts';
import { faultOf, type QuestionContent } from '@teneffus/questions';
import { DataSource, In, IsNull, type EntityManager } from 'typeorm';
import { herClassIds } from '../classes/class-rows';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { FOR_UPDATE } from '../database/locks';
import { insertAll } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { AnswerRow } from '../runs/run.entities';
import { publish, toPlayQuestion } from '../sets/publish';
import { mayRead, updateSet } from '../sets/set-rows';
import { QuestionRevisionRow, SetRow } from '../sets/set.entities';
import { CorrectionRow } from './correction.entity';
import { asksTheSame, Corrections, withKey, type KeyChange } from './corrections';
import { judgeAgain } from './judge-again';

@Injectable()
export class CorrectionsService {
  constructor(private readonly dataSource: DataSource) {}

  correct(userId: string, { setId, questionId, revision, answers, accept = '' }: Correct): Promise<Corrected> {
    return this.dataSource.transaction(async (manager) => {
      const classes = await manager.findBy(ClassRow, {
        id: In(await herClassIds(manager, userId)),
        archivedAt: IsNull(),
      });
      const set = await manager.findOne(SetRow, { where: { id: setId }, ...FOR_UPDATE });
      // A colleague may have set their shared class work from a set that she cannot open.
      if (!set || !(mayRead(userId, set) || (await haveAnswered(manager, classes, setId, questionId))))
        throw notFound('set');
      const revisions = await manager.findBy(QuestionRevisionRow, { setId, questionId });
      const seen = revisions.find((row) => row.revision === revision);
      if (!seen) throw notFound('question');

      const change = { answers: answers ?? [accept], replacesKey: answers !== undefined };
      refuseUnlessFits((await Corrections.ofTeacher(manager, userId, setId)).question(toPlayQuestion(seen)), change);
      const isHers = set.ownerId === userId;
      const outcome = isHers ? await mend(manager, set, seen, change) : 'not-mine';
      const correction: CorrectionRow = {
        ...{ setId, questionId, userId, question: seen.content, ...change, createdAt: new Date() },
        number: await manager.countBy(CorrectionRow, { setId }),
        lastRevision: isHers ? await manager.maximum(QuestionRevisionRow, 'revision', { setId, questionId }) : null,
      };
      await insertAll(manager, CorrectionRow, [correction]);

      const corrected: Corrected = { nowRight: 0, nowWrong: 0, set: outcome };
      const alike = revisions.filter(({ content }) => asksTheSame(content, seen.content)).map(toPlayQuestion);
      for (const { id } of classes) {
        const { nowRight, nowWrong } = await judgeAgain(manager, id, set, alike);
        corrected.nowRight += nowRight;
        corrected.nowWrong += nowWrong;
      }
      return corrected;
    });
  }
}

async function haveAnswered(
  manager: EntityManager,
  classes: ClassRow[],
  setId: string,
  questionId: string,
): Promise<boolean> {
  const pupils = await manager.findBy(PupilRow, { classId: In(classes.map(({ id }) => id)) });
  return manager.existsBy(AnswerRow, { pupilId: In(pupils.map(({ id }) => id)), setId, questionId });
}

function refuseUnlessFits(question: QuestionContent, change: KeyChange): void {
  if (!change.replacesKey && (question.type === 'choice' || question.type === 'boolean')) {
    throw new ApiError(
      'invalid-request',
      'accept: Only a typed answer can count as well. Give the right choices in answers',
    );
  }
  const changed = withKey(question, change);
  const fault = faultOf(changed) ?? questionContentSchema.safeParse(changed).error?.issues[0]?.message;
  if (fault) throw new ApiError('invalid-request', `${change.replacesKey ? 'answers' : 'accept'}: ${fault}`);
}

async function mend(
  manager: EntityManager,
  set: SetRow,
  seen: QuestionRevisionRow,
  change: KeyChange,
): Promise<Corrected['set']> {
  const draft = set.questions.find(({ id }) => id === seen.questionId);
  if (!draft || !asksTheSame(draft, seen.content)) return 'edited';
  const mended = withKey(draft, change);
  if (isDeepStrictEqual(mended, draft)) return 'mended';
  // A draft may have a blank answer in it, so only its size is checked.
  if (!questionContentSchema.safeParse(mended).success) return 'edited';
  const questions = set.questions.map((question) => (question === draft ? mended : question));
  const { title, language, grade, subject } = set;
  // Published at once, so that whatever she types in the editor next is a revision past the correction's last.
  await publish(manager, await updateSet(manager, set, { title, language, grade, subject, questions }));
  return 'mended';
}
