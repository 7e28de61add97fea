import type { Seat } from '@teneffus/engine';
import { cleanLine, isRightAnswer, MAX_ANSWER_LENGTH, readKey, splitPicked } from '@teneffus/questions';
import type { ShowQuestion, ShowSetup } from './setup';
import type { ShowAnswer, ShowMove, ShowState } from './state';

/** Anything longer does not fit beside its bar on the board. */
const LONGEST_SHOWN = 40;

/** Judges for the quiz show, whose rules see only verdicts. */
export class ShowDealer {
  constructor(
    private readonly setup: ShowSetup,
    private readonly isRude: (text: string) => boolean,
  ) {}

  /** Null for what her screen could not have sent. Whether it is in time is for the rules to say. */
  intentFor({ round, players }: ShowState, seat: Seat, move: ShowMove): ShowAnswer | null {
    const question = this.setup.questions[move.question - 1];
    if (!question || (round && move.question > round.asked.number)) return null;
    const { type, prompt } = question.face;
    const given = type === 'text' ? cleanLine(move.given) : move.given;
    if (!fits(question, given, players[seat]?.fewerChoices ?? false)) return null;

    const { answers, tolerance } = question.key;
    const right = isRightAnswer({ type, prompt, answers, tolerance }, given, this.setup.judging);
    const answer: ShowAnswer = { type: 'answered', question: move.question, given, right };
    if (right || question.face.choices.length > 0) return answer;
    const isUnfit = given.length > LONGEST_SHOWN || (type === 'text' && this.isRude(given));
    return isUnfit ? { ...answer, isUnfit } : answer;
  }
}

function fits({ face, leftOut }: ShowQuestion, given: string, hasFewerChoices: boolean): boolean {
  if (given === '') return false;
  if (face.choices.length === 0) {
    return given.length <= MAX_ANSWER_LENGTH && (face.type === 'text' || readKey(given) !== null);
  }
  const picked = splitPicked(given);
  const offered = hasFewerChoices ? face.choices.filter((_, place) => !leftOut.includes(place)) : face.choices;
  if (picked.length > 1 && (!face.takesSeveral || new Set(picked).size < picked.length)) return false;
  return picked.every((choice) => offered.includes(choice));
}
