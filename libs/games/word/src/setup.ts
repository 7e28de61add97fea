import type { Language } from '@teneffus/questions';

export const POINTS_PER_LETTER = 100;

/** `alternate`: the teams take turns word by word. `rounds`: each plays all of its words in one go. */
export const TURN_ORDERS = ['alternate', 'rounds'] as const;
export type TurnOrder = (typeof TURN_ORDERS)[number];

/** What the teacher can choose before a game. */
export interface WordOptions {
  teamCount: number;
  wordsPerTeam: number;
  gameSeconds: number;
  guessSeconds: number;
  order: TurnOrder;
  /** Whether the board has a corner that shows the answer while it is held. */
  peek: boolean;
}

export const DEFAULT_WORD_OPTIONS: WordOptions = {
  teamCount: 1,
  wordsPerTeam: 14,
  gameSeconds: 300,
  guessSeconds: 30,
  order: 'alternate',
  peek: false,
};

export const WORD_LIMITS = {
  teamCount: { min: 1, max: 6 },
  wordsPerTeam: { min: 1, max: 42 },
  gameSeconds: { min: 30, max: 1800 },
  guessSeconds: { min: 5, max: 120 },
} as const;

/** One revision of a question, as the game needs it. */
export interface WordCard {
  questionId: string;
  revision: number;
  skill: string;
  clue: string;
  answer: string;
}

export interface WordSetup {
  language: Language;
  /** Each team's words, by seat, shortest first. */
  hands: WordCard[][];
  gameMs: number;
  guessMs: number;
  order: TurnOrder;
  peek: boolean;
}
