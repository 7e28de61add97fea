import type { Leniency, PlayQuestion } from '@teneffus/questions';
import type { WordSetup } from '../setup';
import type { WordIntent, WordState } from '../state';

/** `relaxed` is for a child who still reads slowly and hunts for each key. */
export type SoloPace = 'usual' | 'relaxed';

/** A hosted game of one team, with what it takes to do without the teacher. */
export interface SoloSetup extends WordSetup, Leniency {
  setId: string;
  /** The question behind each card of the one hand. */
  questions: PlayQuestion[];
  /** What her keyboard needs beyond the language's alphabet. */
  extraKeys: string[];
  pace: SoloPace;
}

/** The hosted game's moves that are hers too. The verdicts are not. */
export const SHARED_INTENTS: readonly WordIntent['type'][] = [
  'open-letter',
  'start-guess',
  'finish-after-round',
  'keep-playing',
  'end-game',
];

/** `write` holds all of the guess so far. So a reload keeps it, and the guess clock can judge it when it runs out. */
export type SoloIntent = WordIntent | { type: 'write'; text: string } | { type: 'submit' } | { type: 'go-on' };

export interface SoloState extends WordState {
  readonly setup: SoloSetup;
  /** The keys of the open guess. */
  written: string;
}

export function questionOf({ setup }: SoloState, card: number): PlayQuestion {
  const found = setup.questions[card];
  if (!found) throw new RangeError(`There is no question ${card}`);
  return found;
}
