import type { DraftChange, ImportTarget, KindName, Preview, Problem } from '@teneffus/formats';
import type { Language } from '@teneffus/questions';

export type ReaderRequest =
  | { type: 'open'; kind: KindName; target: ImportTarget; content: Uint8Array | string; language: Language }
  | { type: 'change'; change: DraftChange }
  | { type: 'items' };

/** The worker answers every request once, in order. */
export interface ReaderAnswers<Item> {
  open: { preview: Preview<Item> } | { refusal: Problem };
  change: Preview<Item>;
  items: Item[];
}
