import { fingerprint, type Answered, type Asked, type Input, type Intent, type Run, type Seat } from '@teneffus/engine';
import { faceOf, isAnswered, isAsked, SetDealer, type QuestionFace } from '@teneffus/questions';
import type { QuizTypes } from './quiz-game';
import type { QuizResult } from './result';
import type { QuizSetup } from './setup';
import type { Mark } from './state';
import type { RoundView } from './view';

/** What may be shown once a question is revealed. */
export interface RevealedKey {
  answers: string[];
  /** Both are empty for none. */
  tolerance: string;
  explanation: string;
}

/** All that a screen gets of a question. */
export interface ShownQuestion {
  face: QuestionFace;
  /** Null until the reveal. */
  key: RevealedKey | null;
}

/** One of a seat's questions, looked back on. */
export interface ReviewLine {
  face: QuestionFace;
  key: RevealedKey;
  first: Mark;
  second: Mark | null;
}

/** The only part of the quiz that reads a question. It knows a run's setup, seed and log, so any host can be it. */
export class QuizDealer {
  private readonly dealer: SetDealer;
  private readonly asked: Asked[];

  constructor(
    private readonly setup: QuizSetup,
    seed: number,
    log: readonly Intent[],
  ) {
    this.dealer = new SetDealer(setup.set, seed, log);
    this.asked = log.filter(isAsked);
  }

  /** The next of the drawn questions, and after the last of them the one that is due again. */
  ask(dueQuestionId: string | null): Asked | null {
    const { set, pace, usualSeconds } = this.setup;
    const question = set.questions[this.asked.length] ?? this.dealer.find(dueQuestionId ?? undefined);
    if (!question) return null;
    return this.dealer.ask({ ...question, seconds: question.seconds ?? usualSeconds ?? undefined }, pace);
  }

  judge(given: string, by: Seat): Answered & { by: Seat } {
    return { ...this.dealer.judge(given), by };
  }

  /** Whether `given` could have been answered to the open question: a team can only show one of its cards. */
  takes(given: unknown): given is string {
    const open = this.dealer.find(this.asked.at(-1)?.question.id);
    if (!open || typeof given !== 'string') return false;
    return this.setup.form === 'solo' || faceOf(open).choices.includes(given);
  }

  show({ questionId, order, right }: Pick<RoundView, 'questionId' | 'order' | 'right'>): ShownQuestion | null {
    const question = this.dealer.find(questionId);
    if (!question) return null;
    const { type, answers, tolerance = '', explanation = '' } = question;
    const key = { answers, explanation, tolerance: type === 'number' ? tolerance : '' };
    return { face: faceOf(question, order), key: right && key };
  }

  review({ rounds }: QuizResult, seat: Seat): ReviewLine[] {
    return rounds.flatMap(({ questionId, isSecondGo, marks }) => {
      const [shown, first] = [this.show({ questionId, order: [], right: [] }), marks[seat]];
      if (isSecondGo || !shown?.key || !first) return [];
      const again = rounds.find((round) => round.isSecondGo && round.questionId === questionId);
      return [{ face: shown.face, key: shown.key, first, second: again?.marks[seat] ?? null }];
    });
  }
}

/** Deals and judges a log again, and gives the first input that this dealer would not have logged. */
export function findMisdeal({ setup, seed, inputs }: Pick<Run<QuizTypes>, 'setup' | 'seed' | 'inputs'>): Input | null {
  const asked: Asked[] = [];
  let dealer = new QuizDealer(setup, seed, asked);
  for (const input of inputs) {
    if (isAnswered(input) && !(dealer.takes(input.given) && dealer.judge(input.given, 0).right === input.right)) {
      return input;
    }
    if (!isAsked(input)) continue;
    // A log from elsewhere may lack any field.
    const logged: Partial<Asked> = input;
    const own = asked.length < 2 * setup.set.questions.length ? dealer.ask(logged.question?.id ?? null) : null;
    if (!own || fingerprint(own) !== fingerprint(logged)) return input;
    asked.push(own);
    dealer = new QuizDealer(setup, seed, asked);
  }
  return null;
}
