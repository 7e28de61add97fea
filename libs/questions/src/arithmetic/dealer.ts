import { Random, type Answered, type Asked, type Intent, type QuestionRef } from '@teneffus/engine';
import { factOf, isRight } from './fact';
import { SKILLS, type SkillId } from './skills';

/** What the usual time limit is multiplied by. */
export const PACES = { usual: 1, double: 2, off: null } as const;
export type Pace = keyof typeof PACES;

/** Three other questions come between a miss and its return. */
const RETURNS_AFTER = 4;
const RECENT = 10;
const MAX_DRAWS = 12;
/** Odd, and about 2³² over the golden ratio, so that each question's seed is far from the last one's. */
const SEED_STRIDE = 0x9e3779b9;

interface Dealt {
  question: QuestionRef;
  /** False also while it is open, and once its time has run out. */
  right: boolean;
}

/** Chooses and judges arithmetic. It knows only a run's seed and log, so any dealer can check another's work. */
export class ArithmeticDealer {
  private readonly dealt: Dealt[] = [];

  constructor(
    private readonly skills: readonly SkillId[],
    private readonly seed: number,
    log: readonly Intent[] = [],
  ) {
    for (const input of log) this.note(input);
  }

  ask(pace: Pace): Asked {
    const question = this.nextQuestion();
    const factor = PACES[pace];
    return { type: 'asked', question, limitMs: factor && factor * SKILLS[question.skill as SkillId].seconds * 1000 };
  }

  judge(given: string): Answered {
    const open = this.dealt.at(-1);
    return { type: 'answered', given, right: open !== undefined && isRight(factOf(open.question.id), given) };
  }

  /** Follows a log that another dealer made. Returns the first input that this one would not have logged. */
  audit<Logged extends Intent>(log: readonly Logged[]): Logged | undefined {
    for (const input of log) {
      if (!this.agreesWith(input)) return input;
      this.note(input);
    }
    return undefined;
  }

  private agreesWith(input: Intent): boolean {
    if (isAnswered(input)) return this.judge(input.given).right === input.right;
    if (!isAsked(input)) return true;
    const due = this.nextQuestion();
    return (['id', 'skill', 'revision'] as const).every((field) => due[field] === input.question[field]);
  }

  private note(input: Intent): void {
    const open = this.dealt.at(-1);
    if (isAsked(input)) this.dealt.push({ question: input.question, right: false });
    else if (isAnswered(input) && open) open.right = input.right;
  }

  private nextQuestion(): QuestionRef {
    const earlier = this.dealt.at(-RETURNS_AFTER);
    if (earlier && !earlier.right) return earlier.question;

    const random = Random.fromSeed((this.seed + Math.imul(this.dealt.length + 1, SEED_STRIDE)) | 0);
    const recent = this.dealt.slice(-RECENT).map(({ question }) => question.id);
    for (let draws = 1; ; draws++) {
      const skill = random.pick(this.skills);
      const id = SKILLS[skill].draw(random);
      if (!recent.includes(id) || draws === MAX_DRAWS) return { id, revision: 0, skill };
    }
  }
}

const isAsked = (input: Intent): input is Asked => input.type === 'asked';
const isAnswered = (input: Intent): input is Answered => input.type === 'answered';
