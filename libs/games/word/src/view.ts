import { HOST, type Clock, type Seat, type Viewer } from '@teneffus/engine';
import type { Language } from '@teneffus/questions';
import { boardWord, spell } from './letters';
import { playedWord, result, tally, type PlayedWord, type WordResult } from './result';
import { allows } from './rules';
import { cardOf, clockOf, endedBy, valueOf, WORD_INTENTS } from './state';
import type { Outcome, Phase, WordIntent, WordState } from './state';

/** A closed letter's text is null. A mark is a space or punctuation. */
export type TileView = { kind: 'letter'; text: string | null } | { kind: 'mark'; text: string };

export interface QuestionView {
  /** Counts the game's words from 1, over all teams. */
  number: number;
  clue: string;
  tiles: TileView[];
  value: number;
  /** Only in the host's view, and only when the game allows peeking. */
  answer?: string;
}

export interface TeamView {
  score: number;
  clock: Clock;
  /** One entry for each word in the hand. Null until it has ended. */
  outcomes: (Outcome | null)[];
}

export interface WordView {
  language: Language;
  phase: Phase['kind'];
  /** Whose turn it is. */
  seat: Seat;
  teams: TeamView[];
  question: QuestionView | null;
  guess: { clock: Clock; totalMs: number } | null;
  lastWord: PlayedWord | null;
  /** What the host may do now. */
  allowed: WordIntent['type'][];
  /** Set once the game is over. */
  result: WordResult | null;
}

export function view(state: WordState, viewer: Viewer): WordView {
  const { phase, setup } = state;
  const lastWord = state.ended.at(-1);
  return {
    language: setup.language,
    phase: phase.kind,
    seat: state.turn.seat,
    teams: setup.hands.map((hand, seat) => {
      const ended = endedBy(state, seat);
      const outcomes = hand.map((_, card) => ended[card]?.outcome ?? null);
      return { score: tally(state, seat).score, clock: clockOf(state, seat), outcomes };
    }),
    question: phase.kind === 'handover' || phase.kind === 'over' ? null : questionView(state, viewer),
    guess: phase.kind === 'guess' ? { clock: phase.clock, totalMs: setup.guessMs } : null,
    lastWord: lastWord ? playedWord(state, lastWord) : null,
    allowed: WORD_INTENTS.filter((intent) => allows(state, intent)),
    result: phase.kind === 'over' ? result(state) : null,
  };
}

function questionView(state: WordState, viewer: Viewer): QuestionView {
  const { language, peek } = state.setup;
  const card = cardOf(state, state.turn);
  return {
    number: state.ended.length + (state.phase.kind === 'reveal' ? 0 : 1),
    clue: card.clue,
    tiles: tilesOf(state),
    value: valueOf(card, state.opened.length),
    ...(viewer === HOST && peek && { answer: boardWord(card.answer, language) }),
  };
}

export function tilesOf(state: WordState, isShown = state.phase.kind === 'reveal'): TileView[] {
  let letter = 0;
  return spell(cardOf(state, state.turn).answer, state.setup.language).map(({ text, isLetter }) => {
    if (!isLetter) return { kind: 'mark', text };
    return { kind: 'letter', text: state.opened.includes(letter++) || isShown ? text : null };
  });
}
