import { Random, type Answered, type Asked, type Intent } from '@teneffus/engine';
import { drawOrder } from './choices';
import { dealtIn, dueAgain, PACES, randomFor, type Dealt, type Pace } from './dealing';
import { isRightAnswer } from './judge';
import type { PlayQuestion, PlaySet } from './play-set';
import type { QuestionType } from './question';

/** Typing on a screen is slow. */
const USUAL_SECONDS: Record<QuestionType, number> = { text: 45, choice: 30, boolean: 20, number: 45 };
const CHARACTERS_READ_IN_USUAL_TIME = 150;
const CHARACTERS_READ_A_SECOND = 10;

/** The question's own limit, or else the usual one, with time to read a long text. */
function secondsFor({ type, prompt, choices = [], seconds }: PlayQuestion): number {
  const unread = Math.max(0, prompt.length + choices.join('').length - CHARACTERS_READ_IN_USUAL_TIME);
  return seconds ?? USUAL_SECONDS[type] + Math.floor(unread / CHARACTERS_READ_A_SECOND);
}

/** Chooses and judges a set's questions. Like the arithmetic dealer, it knows only a run's seed and log. */
export class SetDealer {
  private readonly dealt: Dealt[];

  constructor(
    private readonly set: PlaySet,
    private readonly seed: number,
    log: readonly Intent[] = [],
  ) {
    this.dealt = dealtIn(log);
  }

  find(id: string | undefined): PlayQuestion | undefined {
    return this.set.questions.find((question) => question.id === id);
  }

  /** For a game without end. A miss comes back soon; otherwise it is one of those asked least often. */
  askNext(pace: Pace): Asked {
    return this.ask(this.find(dueAgain(this.dealt)?.id) ?? this.leastAsked(), pace);
  }

  ask(question: PlayQuestion, pace: Pace): Asked {
    const { id, revision, skill } = question;
    const factor = PACES[pace];
    const order = drawOrder(question, randomFor(~this.seed, this.dealt.length));
    return {
      type: 'asked',
      question: { id, revision, skill },
      limitMs: factor && factor * secondsFor(question) * 1000,
      order,
    };
  }

  judge(given: string): Answered {
    const open = this.find(this.dealt.at(-1)?.question.id);
    return { type: 'answered', given, right: open !== undefined && isRightAnswer(open, given, this.set) };
  }

  private leastAsked(): PlayQuestion {
    const times = new Map<string, number>();
    for (const { question } of this.dealt) times.set(question.id, (times.get(question.id) ?? 0) + 1);
    const timesOf = ({ id }: PlayQuestion) => times.get(id) ?? 0;

    const { questions } = this.set;
    const others = questions.filter(({ id }) => id !== this.dealt.at(-1)?.question.id);
    const open = others.length > 0 ? others : questions;
    const least = open.reduce((fewest, question) => Math.min(fewest, timesOf(question)), Infinity);
    return randomFor(this.seed, this.dealt.length).pick(open.filter((question) => timesOf(question) === least));
  }
}

/** `count` of the questions, or all if there are fewer, in an order that the seed fixes. */
export function drawQuestions<Item>(questions: readonly Item[], count: number, seed: number): Item[] {
  return Random.fromSeed(seed).shuffled(questions).slice(0, count);
}
