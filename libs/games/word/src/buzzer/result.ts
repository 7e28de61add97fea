import { entriesOf, ranked, type Result, type Seat, type Standing, type TeamStanding } from '@teneffus/engine';
import { playedWord, type PlayedWord } from '../result';
import { guesserOf, type BuzzerState, type Guesser } from './state';

export interface BuzzedWord extends Omit<PlayedWord, 'seat'> {
  guesser: Guesser | null;
}

export interface BuzzerResult extends Result {
  /** What each pupil's own buzzes won and lost. */
  standings: (Standing & { team: number | null })[];
  teams: TeamStanding[];
  /** In the order played. */
  words: BuzzedWord[];
}

const byScore = (a: { score: number }, b: { score: number }) => b.score - a.score;

export const pointsOf = (words: readonly BuzzedWord[]) => words.reduce((total, { points }) => total + points, 0);
export const guessedBy = (words: readonly BuzzedWord[], seat: Seat) =>
  words.filter(({ guesser }) => guesser?.seat === seat);
export const guessedFor = (words: readonly BuzzedWord[], team: number) =>
  words.filter(({ guesser }) => guesser?.team === team);

export function endedWords(state: BuzzerState): BuzzedWord[] {
  return state.ended.map((ended) => {
    const { questionId, clue, word, outcome, lettersOpened, points } = playedWord(state, ended);
    return { questionId, clue, word, outcome, lettersOpened, points, guesser: guesserOf(state, ended.card) };
  });
}

export function result(state: BuzzerState): BuzzerResult {
  const words = endedWords(state);
  const players = state.players.flatMap(({ presence, team }, seat) =>
    presence === 'removed' ? [] : { seat, team, score: pointsOf(guessedBy(words, seat)) },
  );
  // A team with nobody in it must not beat one that played and went below 0.
  const teams = state.teamSizes.flatMap((size, team) => {
    const guessed = guessedFor(words, team);
    return size === 0 && guessed.length === 0 ? [] : { team, score: pointsOf(guessed) };
  });
  return {
    finished: state.stage === 'over',
    standings: ranked(players, byScore),
    teams: ranked(teams, byScore),
    answers: entriesOf(state.answers),
    words,
  };
}
