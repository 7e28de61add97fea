import { HOST, type Clock, type Seat, type TeamStanding, type Viewer } from '@teneffus/engine';
import type { Language } from '@teneffus/questions';
import { boardWord } from '../letters';
import { cardOf, clockOf, valueOf, type Outcome, type Phase } from '../state';
import { tilesOf, type TileView } from '../view';
import { endedWords, guessedBy, guessedFor, pointsOf, result, type BuzzedWord, type BuzzerResult } from './result';
import { allowsHost } from './rules';
import { guesserOf, SHARED, type BuzzerState, type Guesser, type HostMove } from './state';

const HOST_MOVES = ['open-letter', 'start-guess', 'show-word', 'judge-right', 'judge-wrong', 'flip-verdict'] as const;
const STAR_COUNT = 5;

export interface GuessView extends Guesser {
  /** Whether the word is up for the verdict. */
  isShown: boolean;
  /** Null for no timer, and once the word is up. */
  timer: { clock: Clock; totalMs: number } | null;
}

export interface ShownWord {
  number: number;
  word: string;
  outcome: Outcome;
  points: number;
  guesser: Guesser | null;
}

export interface Ending {
  teams: TeamStanding[];
  /** The pupils whose buzzes won most. */
  stars: BuzzerResult['standings'];
  words: ShownWord[];
}

/** What the class sees. It holds no closed letter. */
interface Stage {
  language: Language;
  wordCount: number;
  phase: Phase['kind'];
  clock: Clock;
  question: { number: number; clue: string; tiles: TileView[]; value: number } | null;
  guess: GuessView | null;
  lastWord: ShownWord | null;
  /** By team. */
  scores: number[];
  ending: Ending | null;
}

export interface BuzzerView extends Stage {
  /** What the teacher may do now. Empty for a pupil. */
  allowed: HostMove['type'][];
  /** On the teacher's remote alone. */
  answer: string | null;
  me: { seat: Seat; team: number; score: number; wordsRight: number } | null;
}

/** Worked out once for a state, so that every pupil's view shares these parts. */
const stages = new WeakMap<BuzzerState, { stage: Stage; words: BuzzedWord[] }>();

export function view(state: BuzzerState, viewer: Viewer): BuzzerView {
  let known = stages.get(state);
  if (!known) {
    const words = endedWords(state);
    stages.set(state, (known = { stage: stageOf(state, words), words }));
  }
  const { stage, words } = known;
  if (viewer !== 'board' && viewer !== HOST)
    return { ...stage, allowed: [], answer: null, me: meOf(state, words, viewer) };

  const showsAnswer = viewer === HOST && stage.question !== null;
  return {
    ...stage,
    allowed: HOST_MOVES.filter((move) => allowsHost(state, move)),
    answer: showsAnswer ? boardWord(cardOf(state, state.turn).answer, stage.language) : null,
    me: null,
  };
}

function stageOf(state: BuzzerState, words: BuzzedWord[]): Stage {
  const shown = words.map(({ word, outcome, points, guesser }, card) => ({
    number: card + 1,
    word,
    outcome,
    points,
    guesser,
  }));
  const last = shown.at(-1);
  return {
    language: state.setup.language,
    wordCount: state.guessers.length,
    phase: state.phase.kind,
    clock: clockOf(state, SHARED),
    question: state.stage === 'playing' ? questionOf(state) : null,
    guess: guessOf(state),
    lastWord: last ?? null,
    scores: state.teamSizes.map((_, team) => pointsOf(guessedFor(words, team))),
    ending: state.stage === 'over' ? endingOf(state, shown) : null,
  };
}

function questionOf(state: BuzzerState): Stage['question'] {
  const card = cardOf(state, state.turn);
  return {
    number: state.turn.card + 1,
    clue: card.clue,
    tiles: tilesOf(state, state.isShown || state.phase.kind === 'reveal'),
    value: valueOf(card, state.opened.length),
  };
}

function guessOf(state: BuzzerState): GuessView | null {
  const { phase, guessLimitMs, isShown } = state;
  const guesser = guesserOf(state);
  if (phase.kind !== 'guess' || !guesser) return null;
  const timer = guessLimitMs === null || isShown ? null : { clock: phase.clock, totalMs: guessLimitMs };
  return { ...guesser, isShown, timer };
}

function endingOf(state: BuzzerState, words: ShownWord[]): Ending {
  const { teams, standings } = result(state);
  return { teams, stars: standings.slice(0, STAR_COUNT).filter(({ score }) => score > 0), words };
}

function meOf(state: BuzzerState, words: BuzzedWord[], seat: Seat): BuzzerView['me'] {
  const team = state.players[seat]?.team ?? null;
  if (team === null) return null;
  const hers = guessedBy(words, seat);
  return { seat, team, score: pointsOf(hers), wordsRight: hers.filter(({ outcome }) => outcome === 'right').length };
}
