import type { Language } from '@teneffus/questions';
import { readDocument, readPastedDocument } from '../documents/read-document';
import { isError, type Problem } from '../problems/problem';
import { RosterDraft } from '../roster/roster-draft';
import { readPastedText, readWorkbook } from '../table/read-workbook';
import { DocumentDraft } from './document-draft';
import type { Draft } from './draft';
import { ImportDraft } from './import-draft';
import { IMPORT_KINDS, type ImportTarget, type KindName } from './kinds';

export interface DraftSource {
  kind: KindName;
  target: ImportTarget;
  /** A file's bytes, or pasted text. */
  content: Uint8Array | string;
  /** Decides how numbers and dates are shown. */
  language: Language;
}

type Opened = { draft: Draft<unknown> } | { refusal: Problem };

function openDocument({ content, language, target }: DraftSource): Opened | null {
  const document = typeof content === 'string' ? readPastedDocument(content) : readDocument(content);
  if (!document) return null;
  const refusal = document.entries.length === 0 && document.problems.find(isError);
  return refusal ? { refusal } : { draft: new DocumentDraft(document, language, target.set) };
}

function openTable({ kind, target, content, language }: DraftSource): Opened {
  const lines = kind === 'roster' ? 'records' : 'pairs';
  const workbook =
    typeof content === 'string' ? readPastedText(content, lines) : readWorkbook(content, language, lines);
  const [refusal] = workbook.problems;
  if (refusal) return { refusal };
  return {
    draft:
      kind === 'roster' ? new RosterDraft(workbook) : new ImportDraft<unknown>(IMPORT_KINDS[kind](target), workbook),
  };
}

/** Finds the format by the content. Only questions come in documents. */
export function openDraft(source: DraftSource): Opened {
  return (source.kind === 'questions' ? openDocument(source) : null) ?? openTable(source);
}
