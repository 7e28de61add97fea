import type { Answered, Asked, Input } from '@teneffus/engine';
import { dealtIn, drawQuestions, isRightAnswer, randomFor, SetDealer, withFewerChoices } from '@teneffus/questions';
import type { PlayQuestion, PlaySet } from '@teneffus/questions';
import { ArithmeticDealer, askFact, factOf, isRight } from '@teneffus/questions/arithmetic';
import { returningMiss } from '@teneffus/questions/learner';
import { leftToDo } from '../assignments/progress';
import { factsFor, questionsFor, type Adapting } from '../learning/adapt';
import { AnswerRow } from '../runs/run.entities';
import { askedIn, isSameSource, type AskedFrom, type Sitting } from './table';

/** Chooses and judges one pupil's questions, by her settings and, unless her teacher says not to, at her level. */
export class PupilDealer {
  private readonly adapting: Adapting;
  /** Since the source last changed. */
  private readonly ownLog: readonly Input[];

  constructor(
    private readonly sitting: Sitting,
    private readonly log: readonly Input[],
  ) {
    const { manager, pupil, schoolClass, source, seed } = sitting;
    const asked = askedIn(log);
    const foreign = asked.filter((each) => !isSameSource(each, source)).at(-1);
    this.ownLog = foreign ? log.slice(log.indexOf(foreign) + 1) : log;
    this.adapting = {
      ...{ manager, pupilId: pupil.id, aim: schoolClass.aim / 100 },
      dealt: dealtIn(this.ownLog),
      random: randomFor(seed, asked.length),
    };
  }

  /** For a game without end. Null when the set has no question left in it. */
  async askNext(): Promise<AskedFrom | null> {
    const { source, assignment, pupil } = this.sitting;
    const missed = returningMiss(this.adapting.dealt);
    if (source.setId !== null) {
      const { questions } = await this.set(source.setId);
      const question = questions.find(({ id }) => id === missed?.id) ?? (await this.inOrderOfNeed(source.setId))[0];
      return question ? this.ask(source.setId, question) : null;
    }
    if (assignment?.adapts === false) {
      const seed = this.adapting.random.below(2 ** 31);
      return this.fromSource(new ArithmeticDealer(source.skills, seed, this.ownLog).ask(pupil.settings.pace));
    }
    const fact = missed ?? (await factsFor(this.adapting, source.skills))[0];
    return fact ? this.fromSource(askFact({ id: fact.id, skill: fact.skill, revision: 0 }, pupil.settings.pace)) : null;
  }

  async ask(setId: string, question: PlayQuestion): Promise<AskedFrom> {
    const { seed, pupil } = this.sitting;
    const { order = [], ...asked } = new SetDealer(await this.set(setId), seed, this.log).ask(
      question,
      pupil.settings.pace,
    );
    const shown = pupil.settings.fewerChoices ? withFewerChoices(question, order, this.adapting.random) : order;
    return this.fromSource({ ...asked, order: shown });
  }

  /** Null before the first question. */
  async judge(given: string): Promise<Answered | null> {
    const { manager, sets } = this.sitting;
    const open = askedIn(this.log).at(-1);
    if (!open) return null;
    const { setId, question } = open;
    const right =
      setId === null
        ? isRight(factOf(question.id), given)
        : isRightAnswer(await sets.asDealt(manager, setId, question), given, await sets.current(manager, setId));
    return { type: 'answered', given, right };
  }

  /** The set, with only the questions that the assignment names, and with none once it is taken away. */
  async set(setId: string): Promise<PlaySet> {
    const { manager, sets, assignment, source } = this.sitting;
    const set = await sets.current(manager, setId);
    if (source.assignmentId && !assignment) return { ...set, questions: [] };
    const named = assignment?.questionIds && new Set(assignment.questionIds);
    return named ? { ...set, questions: set.questions.filter(({ id }) => named.has(id)) } : set;
  }

  /** The questions that `suits` takes, the one to ask next first. It may leave out those that are far from next. */
  async inOrderOfNeed(setId: string, suits: (question: PlayQuestion) => boolean = () => true): Promise<PlayQuestion[]> {
    const { assignment } = this.sitting;
    const { questions } = await this.set(setId);
    if (!assignment || (assignment.adapts && assignment.goal.kind !== 'answers')) {
      return questionsFor(this.adapting, setId, questions.filter(suits));
    }

    // A test asks nothing twice while it has something new.
    const timesOf = await this.timesAnswered(assignment.id);
    const open = questions.filter(suits);
    if (assignment.adapts) {
      const fresh = open.filter((question) => timesOf(question) === 0);
      return questionsFor(this.adapting, setId, fresh.length > 0 ? fresh : open);
    }
    // The whole class gets the same ones, each pupil in an order of her own.
    const forClass = drawQuestions(questions, questions.length, parseInt(assignment.id.slice(0, 7), 16)).filter(suits);
    const leastAsked = forClass.sort((a, b) => timesOf(a) - timesOf(b));
    const wanted = (await this.leftToDo()) || leastAsked.length;
    const hers = this.adapting.random.shuffled(leastAsked.slice(0, wanted));
    return hers.sort((a, b) => timesOf(a) - timesOf(b));
  }

  /** How far she is from the assignment's goal. 0 with none. */
  async leftToDo(): Promise<number> {
    const { manager, assignment, pupil } = this.sitting;
    return assignment ? leftToDo(manager, assignment, pupil.id) : 0;
  }

  private async timesAnswered(assignmentId: string): Promise<(question: PlayQuestion) => number> {
    const { manager, pupil } = this.sitting;
    const times = new Map<string, number>();
    for (const { questionId } of await manager.findBy(AnswerRow, { assignmentId, pupilId: pupil.id })) {
      times.set(questionId, (times.get(questionId) ?? 0) + 1);
    }
    return ({ id }) => times.get(id) ?? 0;
  }

  private fromSource(asked: Asked): AskedFrom {
    const { setId, assignmentId } = this.sitting.source;
    return { ...asked, setId, assignmentId };
  }
}
