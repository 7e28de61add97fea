import { MAX_QUESTIONS_PER_SET } from '@teneffus/questions';
import { Refusal } from '../../problems/problem';
import { tooManyQuestions } from '../document-builder';

const MAX_DEPTH = 16;

export type JsonObject = Partial<Record<string, unknown>>;

export const asObject = (value: unknown): JsonObject | undefined =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;

function endOfString(source: string, start: number): number {
  let at = start + 1;
  while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * The line on which each item starts, for the lists in the top object by their names, or for a top list under `''`.
 * `JSON.parse` tells no lines, and would build a file of any depth and length before it could be refused.
 */
export function itemLines(source: string): Map<string, number[]> {
  const lists = new Map<string, number[]>();
  let lines: number[] = [];
  let [line, depth, listDepth, name, awaitsItem] = [1, 0, -1, '', false];

  for (let at = 0; at < source.length; at++) {
    const mark = source.charAt(at);
    if (mark === '\n') line++;
    if (mark <= ' ') continue;
    if (awaitsItem && mark !== ']' && lines.push(line) > MAX_QUESTIONS_PER_SET) throw tooManyQuestions();
    awaitsItem = mark === ',' && depth === listDepth;

    if (mark === '"') {
      const end = endOfString(source, at);
      if (depth === 1) name = source.slice(at + 1, end);
      at = end;
    } else if (mark === '{' || mark === '[') {
      if (++depth > MAX_DEPTH) throw new Refusal('nested-too-deeply', { limit: MAX_DEPTH }, { row: line });
      if (mark === '[' && listDepth < 0 && depth <= 2) {
        [listDepth, awaitsItem, lines] = [depth, true, []];
        lists.set(name, lines);
      }
    } else if ((mark === '}' || mark === ']') && depth-- === listDepth) listDepth = -1;
  }
  return lists;
}
