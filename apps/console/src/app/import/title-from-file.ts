import { MAX_TITLE_LENGTH } from '@teneffus/contracts';
import { cleanLine, upperCase, type Language } from '@teneffus/questions';

/** A download may have a format's ending before its own, as in `sorular.gift.txt`. */
const ENDINGS = /(\.(gift|aiken|xml|json|[ct]sv|txt|xlsx?|docx?))?\.[a-z]{2,5}$/i;

/** `fen_terimleri (2).xlsx` becomes `Fen terimleri`. A hyphen stays in `5-A`, and in a name that has spaces. */
export function titleFromFile(fileName: string, language: Language): string {
  const stem = fileName.replace(ENDINGS, '').replace(/\s*\(\d+\)$/, '');
  const spaced = stem.includes(' ') ? stem : stem.replace(/(?<=\p{L}\p{L})-|-(?=\p{L}\p{L})/gu, ' ');
  const [first = '', ...rest] = cleanLine(spaced.replaceAll('_', ' '));
  return cleanLine((upperCase(first, language) + rest.join('')).slice(0, MAX_TITLE_LENGTH));
}
