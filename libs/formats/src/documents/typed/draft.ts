import type { FoundPicture } from '../document-builder';
import type { Choice } from './choices';
import type { Line, Styled } from './line';

/** A question of a typed test, before its key is understood. */
export interface Draft {
  firstLine: Line;
  number: number;
  /** The letter of its paper, where a test has several. */
  group?: string;
  prompt: Styled[];
  choices: Choice[];
  /** As typed: with the question, at the end of the test, or both. */
  keys: string[];
  explanation: string[];
  tags: string[];
  pictures: FoundPicture[];
  /** Whether its section's heading asks for true or false. */
  isInTruthSection: boolean;
  /** Whether its choices or key are on a line of their own, as they never are in a table's row. */
  hasOwnLines: boolean;
}

export function emptyDraft(firstLine: Line, number: number, isInTruthSection: boolean): Draft {
  const parts = { prompt: [], choices: [], keys: [], explanation: [], tags: [], pictures: [] };
  return { firstLine, number, ...parts, isInTruthSection, hasOwnLines: false };
}

export const isOpen = ({ choices, keys }: Draft): boolean => choices.length === 0 && keys.length === 0;
