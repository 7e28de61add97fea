import { error, Refusal } from '../../problems/problem';
import { unsupported } from '../../table/signature';
import type { QuestionDocument } from '../document';
import { DocumentBuilder, leftOut, type Reading } from '../document-builder';
import { asObject, itemLines, type JsonObject } from './json-outline';
import { readSetFile, SET_FORMAT } from './set-file';

export const isJson = (source: string): boolean =>
  /^\s*((\[\s*)?\{\s*"[^"\n]*"\s*:|(\[\s*){3}|(\{\s*\}|\[\s*\])\s*$)/.test(source);

/** Bil Bakalım's `letter_count` only repeats the word's length. */
function readWord(item: unknown): Reading {
  const { word, hint } = asObject(item) ?? {};
  const [prompt, answer] = [hint ?? '', word ?? ''];
  if (typeof prompt !== 'string') return leftOut('', error('bad-field', { text: 'hint' }));
  if (typeof answer !== 'string') return leftOut(prompt, error('bad-field', { text: 'word' }));
  return { question: { type: 'text', prompt, answers: [answer] } };
}

function readBilBakalim({ category }: JsonObject, words: unknown[], rows: number[] = []): QuestionDocument {
  const builder = new DocumentBuilder();
  words.forEach((item, at) => builder.add(rows[at] ?? 1, readWord(item)));
  const title = asObject(category)?.['name'] ?? category;
  return builder.finish('bil-bakalim', typeof title === 'string' ? { title } : {});
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new Refusal('broken-json');
  }
}

export function readJson(source: string): QuestionDocument {
  const lines = itemLines(source);
  const value = parse(source);
  const file = asObject(value) ?? {};
  if (file['format'] === SET_FORMAT) return readSetFile(file, lines.get('questions'));

  const words: unknown = Array.isArray(value) ? value : file['words'];
  const isWordList = Array.isArray(words) && ('category' in file || words.some((item) => asObject(item)?.['hint']));
  if (!isWordList) throw unsupported('json');
  return readBilBakalim(file, words, lines.get(words === value ? '' : 'words'));
}
