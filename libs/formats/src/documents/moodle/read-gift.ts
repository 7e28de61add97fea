import { error } from '../../problems/problem';
import type { QuestionDocument } from '../document';
import { DocumentBuilder, leftOut, type Reading } from '../document-builder';
import { formatOf, giftText, readGiftAnswers } from './gift-answers';
import { giftBlocks, type GiftBlock } from './gift-blocks';
import { readMoodleQuestion } from './moodle-question';

const SAMPLE_CHARACTERS = 200_000;
const TITLE = /^::([^]*?)::/;
const ANSWERS = /\{\s*([=~#]|(T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)\s*[#}]|\d*:[A-Z_]+:)/;
/** Answers on lines of their own, or an essay's empty braces after a sentence. */
const SURELY_GIFT = /\{#?\n[=~][^{}]*\}$|^[^\t\n]*[.?] ?\{\}$/;
const GAP = '_____';

interface Braces {
  start: number;
  end: number;
}

/** The outermost pairs, or nothing when one is left open. */
function bracesIn(text: string): Braces[] | undefined {
  const pairs: Braces[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) start = index;
    if (brace === '}' && --depth === 0) pairs.push({ start, end: index + 1 });
    if (depth < 0) return undefined;
  }
  return depth === 0 ? pairs : undefined;
}

function readBlock({ text: whole, tags, category = [] }: GiftBlock): Reading {
  const text = whole.replace(TITLE, '').trim();
  const format = formatOf(text) ?? 'moodle';
  const unsupported = (type: string) => leftOut(giftText(text, format).text, error('unsupported-type', { text: type }));
  const pairs = bracesIn(text);
  if (pairs?.length === 0) return unsupported('description');

  // Maths often has braces that were not escaped.
  const keys = pairs?.filter(({ start, end }) => pairs.length === 1 || text.slice(start, end).search(ANSWERS) === 0);
  const [key, secondKey] = keys ?? [];
  if (!key) return leftOut(giftText(text, format).text, error('unbalanced-braces'));
  if (secondKey) return unsupported('cloze');

  const [before, after] = [text.slice(0, key.start), text.slice(key.end)];
  const rest = after.replace(/<\/\w+>/g, '').trim();
  const isGap = /[\p{L}\p{N}]/u.test(rest) || (/^[.?!]/.test(rest) && !before.trimEnd().endsWith('?'));
  return readMoodleQuestion({
    ...readGiftAnswers(text.slice(key.start + 1, key.end - 1), format),
    prompt: giftText(isGap ? before + GAP + after : before, format),
    tags: [...category, ...tags],
  });
}

/** A table's cell may look like GIFT, but then it is one of many lines, or has a separator beside it. */
export function isGift(source: string): boolean {
  const blocks = Array.from(giftBlocks(source.slice(0, SAMPLE_CHARACTERS)));
  const questions = blocks.filter(({ text, category }) => {
    if (category || (TITLE.test(text) && text.includes('{'))) return true;
    if (SURELY_GIFT.test(text)) return true;
    const at = text.search(ANSWERS);
    const [before, after] = [text.slice(0, at), text.slice(text.lastIndexOf('}') + 1)];
    if (at <= 0 || /\S\t|[,;|"]$/.test(before) || /^"?[\t,;|]\S|\t/.test(after)) return false;
    return (
      (blocks.length > 1 && !/[,;|]\S/.test(before.split('\n', 1).join(''))) ||
      !`${before.trim()}${after}`.includes('\n')
    );
  });
  const isPlainly = /^(\$CATEGORY:|\/\/)/.test(source.trimStart()) && questions.length > 0;
  return isPlainly || (questions.length > 0 && questions.length >= blocks.length / 3);
}

export function readGift(source: string): QuestionDocument {
  const builder = new DocumentBuilder();
  for (const block of giftBlocks(source)) builder.add(block.row, readBlock(block));
  return builder.finish('gift');
}
