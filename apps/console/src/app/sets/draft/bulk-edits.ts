import { MAX_TAGS, comparisonKey, type Language, type Question, type QuestionType } from '@teneffus/questions';
import { withTypeIfSound } from './change-type';
import { withChange } from './rows';

export type BulkEdit =
  | { kind: 'addTag'; tag: string }
  | { kind: 'removeTag'; tag: string }
  | { kind: 'seconds'; seconds: number | undefined }
  | { kind: 'type'; type: QuestionType };

/** The very same row comes back when the edit does not apply to it. */
export function applyEdit(row: Question, edit: BulkEdit, language: Language): Question {
  const { tags = [] } = row;
  switch (edit.kind) {
    case 'addTag': {
      const isThere = tags.some((tag) => comparisonKey(tag, language) === comparisonKey(edit.tag, language));
      return isThere || tags.length >= MAX_TAGS ? row : withChange(row, { tags: [...tags, edit.tag] });
    }
    case 'removeTag': {
      const left = tags.filter((tag) => tag !== edit.tag);
      return left.length === tags.length ? row : withChange(row, { tags: left.length > 0 ? left : undefined });
    }
    case 'seconds':
      return row.seconds === edit.seconds ? row : withChange(row, { seconds: edit.seconds });
    case 'type':
      return withTypeIfSound(row, edit.type, language);
  }
}

export interface TagCount {
  tag: string;
  count: number;
}

/** The tags in use, the commonest first. */
export function countTags(rows: readonly Question[]): TagCount[] {
  const counts = new Map<string, number>();
  for (const { tags = [] } of rows) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return Array.from(counts, ([tag, count]) => ({ tag, count })).sort((a, b) => b.count - a.count);
}
