import { IMPORT_KINDS, ImportDraft, readPastedText, readWorkbook } from '@teneffus/formats';
import type { ReaderAnswers, ReaderRequest } from './reader-messages';

let draft: ImportDraft<unknown> | undefined;

function answer(request: ReaderRequest): ReaderAnswers<unknown>[ReaderRequest['type']] {
  if (request.type === 'open') {
    const { kind, target, content, language } = request;
    const workbook = typeof content === 'string' ? readPastedText(content) : readWorkbook(content, language);
    const [refusal] = workbook.problems;
    if (refusal) return { refusal };
    draft = new ImportDraft<unknown>(IMPORT_KINDS[kind](target), workbook);
    return { preview: draft.preview() };
  }
  if (!draft) throw new Error('Nothing has been opened');
  if (request.type === 'items') return draft.items();
  draft.apply(request.change);
  return draft.preview();
}

addEventListener('message', ({ data }: MessageEvent<ReaderRequest>) => postMessage(answer(data)));
