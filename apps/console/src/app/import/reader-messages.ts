import type { DraftChange, DraftSource, Preview, Problem } from '@teneffus/formats';

/** The pictures inside a file, by the id that its questions carry. */
export type FilePictures = ReadonlyMap<string, Blob>;

export type ReaderRequest =
  ({ type: 'open' } & DraftSource) | { type: 'change'; change: DraftChange } | { type: 'items' };

/** The worker answers every request once, in order. */
export interface ReaderAnswers<Item> {
  open: { preview: Preview<Item>; pictures: FilePictures } | { refusal: Problem };
  change: Preview<Item>;
  items: Item[];
}
