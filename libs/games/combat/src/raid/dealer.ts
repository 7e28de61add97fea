import { entriesFrom, sizeOf, type Asked, type Needs, type Random, type Seat } from '@teneffus/engine';
import { isRightAnswer, PACES, randomFor, SetDealer, withFewerChoices, type PlayQuestion } from '@teneffus/questions';
import { askFact, factOf, isRight, type SkillId } from '@teneffus/questions/arithmetic';
import { drawFacts, itemOfFact, itemOfQuestion, type Item, type Rating } from '@teneffus/questions/learner';
import type { RaidSet, RaidSetup } from './setup';
import type { Dealing, PupilIntent, RaidState } from './state';
import { Student, type PupilRecord } from './student';
import { wantsQuestion } from './turns';

/** What a pupil's device sends. `number` is that of her question. */
export type RaidMove = { type: 'answer'; number: number; given: string } | Exclude<PupilIntent, { type: 'answered' }>;

/** A prime, so that neighbouring seats' questions are drawn from seeds that are far apart. */
const SEAT_STRIDE = 7_368_787;
/** A set is narrowed only while this many questions are left, which is more than count as "just asked". */
const LEAST_TO_CHOOSE_FROM = 10;

type SetItem = Item & { row: number; question: PlayQuestion };
type Chosen = Asked & { row: number | null };

/** Chooses and judges for every pupil in one raid. All that it keeps, it can learn again from the state. */
export class RaidDealer {
  private readonly items: Map<string, SetItem>;
  private readonly difficulties = new Map<string, Rating>();
  private readonly students = new Map<Seat, Student>();
  private readonly news: (() => void)[] = [];
  private answersNoted = 0;

  /** `aim` is the share of right answers to aim at, from 0 to 1. */
  constructor(
    private readonly setup: RaidSetup,
    private readonly seed: number,
    private aim: number,
  ) {
    const questions = setup.set?.questions ?? [];
    this.items = new Map(
      questions.map((question, row) => [question.id, { ...itemOfQuestion(question), row, question }]),
    );
  }

  /** Takes the class's aim, and how hard the school has found the questions. */
  meetClass(aim: number, difficulties: ReadonlyMap<string, Rating>): void {
    this.aim = aim;
    this.news.push(() => difficulties.forEach((rating, id) => this.difficulties.set(id, rating)));
  }

  meetPupil(seat: Seat, record: PupilRecord): void {
    this.news.push(() => this.studentAt(seat).recognise(record));
  }

  /** A question for each pupil who waits for one. */
  deal(state: RaidState): Dealing[] {
    this.catchUp(state);
    return state.players.flatMap((needs, seat) => (wantsQuestion(state, seat) ? this.dealTo(state, seat, needs) : []));
  }

  /** Null for an answer to any question but her latest. */
  intentFor({ fighters }: RaidState, seat: Seat, move: RaidMove): PupilIntent | null {
    if (move.type !== 'answer') return move;
    const { turn, number } = fighters[seat] ?? {};
    if (number !== move.number) return null;
    // The rules refuse it, and say why. A closed question never opens again under the same number.
    if (turn?.kind !== 'question') return { type: 'answered', number, given: move.given, right: false };
    const { id } = turn.asking.question;
    const [{ set }, { given }, item] = [this.setup, move, this.items.get(id)];
    const right = set && item ? isRightAnswer(item.question, given, set) : isRight(factOf(id), given);
    return { type: 'answered', number, given, right };
  }

  /** News comes last: in a room that was loaded again, the records already hold the answers so far. */
  private catchUp({ answers }: RaidState): void {
    for (const answer of entriesFrom(answers, this.answersNoted, sizeOf(answers) - this.answersNoted)) {
      const item = this.items.get(answer.questionId) ?? itemOfFact(answer.questionId, answer.skill as SkillId);
      this.studentAt(answer.seat).note(item, answer);
    }
    this.answersNoted = sizeOf(answers);
    for (const takeIn of this.news.splice(0)) takeIn();
  }

  private dealTo(state: RaidState, player: Seat, needs: Needs): Dealing[] {
    const student = this.studentAt(player);
    const random = randomFor(this.seed + Math.imul(player, SEAT_STRIDE), state.fighters[player]?.number ?? 0);
    const { set } = this.setup;
    const chosen = set ? this.fromSet(set, state, student, needs, random) : this.fromSkills(student, random);
    if (!chosen) return [];

    const [usual, ofRoom, hers] = [chosen.limitMs, PACES[this.setup.pace], needs.timeFactor];
    const limitMs = usual && ofRoom && hers && Math.round(usual * Math.max(ofRoom, hers));
    return [{ ...chosen, player, limitMs, isRetry: student.hasMissed(chosen.question.id) }];
  }

  private fromSkills(student: Student, random: Random): Chosen | undefined {
    const fresh = () => [...student.due, ...drawFacts(this.setup.skills, random)];
    const fact = student.returningMiss() ?? student.best(fresh(), this.aim, random);
    return fact && { ...askFact({ id: fact.id, revision: 0, skill: fact.skill }, 'usual'), row: null };
  }

  /** Each asking has its choices in an order of its own, so "it's B" helps nobody. */
  private fromSet(set: RaidSet, state: RaidState, student: Student, needs: Needs, random: Random): Chosen | undefined {
    const missed = student.returningMiss();
    const item = missed ? this.items.get(missed.id) : student.best(this.hardToCopy(state), this.aim, random);
    if (!item) return undefined;
    const { order = [], ...asked } = new SetDealer(set, random.below(2 ** 31)).ask(item.question, 'usual');
    const shown = needs.fewerChoices ? withFewerChoices(item.question, order, random) : order;
    return { ...asked, order: shown, row: item.row };
  }

  /** Leaves out the questions whose key is on a classmate's screen. */
  private hardToCopy({ fighters }: RaidState): SetItem[] {
    const shown = new Set(fighters.map(({ turn }) => (turn.kind === 'correction' ? turn.asking.row : null)));
    const all = [...this.items.values()];
    const unseen = all.filter(({ row }) => !shown.has(row));
    return unseen.length >= LEAST_TO_CHOOSE_FROM ? unseen : all;
  }

  private studentAt(seat: Seat): Student {
    const student = this.students.get(seat) ?? new Student(this.difficulties);
    this.students.set(seat, student);
    return student;
  }
}
