import type { Answered, Asked, Intent, QuestionRef } from '@teneffus/engine';
import { dealtIn, dueAgain, isAnswered, isAsked, note, PACES, randomFor, type Dealt, type Pace } from '../dealing';
import { factOf, isRight } from './fact';
import { SKILLS, type SkillId } from './skills';

export { PACES, type Pace };

const RECENT = 10;
const MAX_DRAWS = 12;

export function askFact(question: QuestionRef, pace: Pace): Asked {
  const factor = PACES[pace];
  return { type: 'asked', question, limitMs: factor && factor * SKILLS[question.skill as SkillId].seconds * 1000 };
}

/** Chooses and judges arithmetic. It knows only a run's seed and log, so any dealer can check another's work. */
export class ArithmeticDealer {
  private readonly dealt: Dealt[];

  constructor(
    private readonly skills: readonly SkillId[],
    private readonly seed: number,
    log: readonly Intent[] = [],
  ) {
    this.dealt = dealtIn(log);
  }

  ask(pace: Pace): Asked {
    return askFact(this.nextQuestion(), pace);
  }

  judge(given: string): Answered {
    const open = this.dealt.at(-1);
    return { type: 'answered', given, right: open !== undefined && isRight(factOf(open.question.id), given) };
  }

  /** Follows a log that another dealer made. Returns the first input that this one would not have logged. */
  audit<Logged extends Intent>(log: readonly Logged[]): Logged | undefined {
    for (const input of log) {
      if (!this.agreesWith(input)) return input;
      note(this.dealt, input);
    }
    return undefined;
  }

  private agreesWith(input: Intent): boolean {
    if (isAnswered(input)) return this.judge(input.given).right === input.right;
    if (!isAsked(input)) return true;
    const due = this.nextQuestion();
    return (['id', 'skill', 'revision'] as const).every((field) => due[field] === input.question[field]);
  }

  private nextQuestion(): QuestionRef {
    const missed = dueAgain(this.dealt);
    if (missed) return missed;

    const random = randomFor(this.seed, this.dealt.length);
    const recent = this.dealt.slice(-RECENT).map(({ question }) => question.id);
    for (let draws = 1; ; draws++) {
      const skill = random.pick(this.skills);
      const id = SKILLS[skill].draw(random);
      if (!recent.includes(id) || draws === MAX_DRAWS) return { id, revision: 0, skill };
    }
  }
}
