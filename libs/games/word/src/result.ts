import { ranked, timeLeft, type Answer, type Result, type Seat, type Standing } from '@teneffus/engine';
import { boardWord } from './letters';
import { cardOf, clockOf, endedBy, valueOf, type EndedWord, type Outcome, type WordState } from './state';

export interface PlayedWord {
  seat: Seat;
  questionId: string;
  clue: string;
  /** As the board wrote it. */
  word: string;
  outcome: Outcome;
  lettersOpened: number;
  points: number;
}

export interface WordStanding extends Standing {
  wordsPlayed: number;
  wordsRight: number;
  lettersOpened: number;
  timeLeftMs: number;
}

export interface WordResult extends Result {
  standings: WordStanding[];
  /** In the order played. */
  words: PlayedWord[];
}

const SIGNS: Record<Outcome, number> = { right: 1, wrong: -1, timeout: -1, revealed: 0, unanswered: 0 };

export function result(state: WordState): WordResult {
  return {
    finished: state.phase.kind === 'over',
    standings: ranked(
      state.setup.hands.map((_, seat) => tally(state, seat)),
      betterFirst,
    ),
    answers: state.ended.filter(({ outcome }) => outcome !== 'unanswered').map((word) => answerTo(state, word)),
    words: state.ended.map((word) => playedWord(state, word)),
  };
}

export type Tally = Omit<WordStanding, 'rank'>;

export function tally(state: WordState, seat: Seat): Tally {
  const words = endedBy(state, seat);
  return {
    seat,
    score: words.reduce((total, word) => total + pointsFor(state, word), 0),
    wordsPlayed: words.length,
    wordsRight: words.filter(({ outcome }) => outcome === 'right').length,
    lettersOpened: words.reduce((total, word) => total + word.lettersOpened, 0),
    timeLeftMs: timeLeft(clockOf(state, seat), state.nowMs),
  };
}

export function playedWord(state: WordState, word: EndedWord): PlayedWord {
  const { questionId, clue, answer } = cardOf(state, word);
  const { seat, outcome, lettersOpened } = word;
  const shown = boardWord(answer, state.setup.language);
  return { seat, questionId, clue, word: shown, outcome, lettersOpened, points: pointsFor(state, word) };
}

function pointsFor(state: WordState, word: EndedWord): number {
  return SIGNS[word.outcome] * valueOf(cardOf(state, word), word.lettersOpened);
}

export function answerTo(state: WordState, word: EndedWord): Answer {
  const { questionId, revision, skill } = cardOf(state, word);
  return {
    seat: word.seat,
    questionId,
    revision,
    skill,
    given: word.given ?? null,
    right: word.outcome === 'right',
    timeMs: word.timeMs,
  };
}

/** A team whose turn never came has 0 points, but must not beat one that played and went below 0. */
function betterFirst(a: Tally, b: Tally): number {
  return (
    Math.sign(b.wordsPlayed) - Math.sign(a.wordsPlayed) ||
    b.score - a.score ||
    a.lettersOpened - b.lettersOpened ||
    b.timeLeftMs - a.timeLeftMs
  );
}
