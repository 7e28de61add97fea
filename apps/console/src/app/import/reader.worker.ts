import { openDraft, type Draft } from '@teneffus/formats';
import type { ReaderAnswers, ReaderRequest } from './reader-messages';

let draft: Draft<unknown> | undefined;

function answer(request: ReaderRequest): ReaderAnswers<unknown>[ReaderRequest['type']] {
  if (request.type === 'open') {
    const opened = openDraft(request);
    if ('refusal' in opened) return opened;
    draft = opened.draft;
    // A blob reaches the page without being copied.
    const pictures = new Map(Array.from(draft.pictures, ([id, bytes]) => [id, new Blob([bytes.slice()])]));
    return { preview: draft.preview(), pictures };
  }
  if (!draft) throw new Error('Nothing has been opened');
  if (request.type === 'items') return draft.items();
  draft.apply(request.change);
  return draft.preview();
}

addEventListener('message', ({ data }: MessageEvent<ReaderRequest>) => postMessage(answer(data)));
