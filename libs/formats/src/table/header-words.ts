import { searchKey } from '@teneffus/questions';

const MAX_HEADER_LENGTH = 200;

/** A header's words, without case, accents, punctuation and remarks: `İPUCU (zorunlu) *` gives `['ipucu']`. */
export function headerWords(cell: string): string[] {
  const name = searchKey(
    cell
      .slice(0, MAX_HEADER_LENGTH)
      .normalize('NFKC')
      .replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2'),
  );
  return name.replace(/\([^)]*\)|\[[^\]]*\]|\s[-–]\s.*/g, ' ').match(/\p{L}+|\d+|#/gu) ?? [];
}
