import { categoryTags } from './moodle-text';

/** The lines of one question, with its escapes masked. */
export interface GiftBlock {
  row: number;
  text: string;
  tags: string[];
  /** From the last `$CATEGORY` above it, if there is one. */
  category: string[] | undefined;
}

/** Each escaped character is masked by a control character, which no stored text holds. */
const ESCAPED = '\\:#={}~n';
const MASKS = '\x01\x02\x03\x04\x05\x06\x07\x08';
const MASK = new RegExp(`[${MASKS}]`, 'g');
/** In maths that was not escaped, `\neq` is no line break. */
const ESCAPE = /\\([\\:#={}~]|n(?!(?:eq|otin|abla)\b))/g;
const CATEGORY = /^\$CATEGORY:/i;
const TAG = /\[tag:((?:\\\]|[^\]]){1,200})\]/g;

const masked = (line: string) =>
  line.replace(MASK, '').replace(ESCAPE, (_, mark: string) => MASKS.charAt(ESCAPED.indexOf(mark)));

export function unmasked(text: string): string {
  return text.replace(MASK, (mask) => ESCAPED.charAt(MASKS.indexOf(mask)).replace('n', '\n'));
}

const depthAfter = (line: string, depth: number) =>
  (line.match(/[{}]/g) ?? []).reduce((open, brace) => Math.max(0, open + (brace === '{' ? 1 : -1)), depth);

/**
 * Moodle parts questions by empty lines. People also leave one among the answers, or none between two questions,
 * so the braces are followed too.
 */
export function* giftBlocks(source: string): Generator<GiftBlock> {
  let block: GiftBlock | undefined;
  let tags: string[] = [];
  let category: string[] | undefined;
  let [row, depth, isAfterGap, isAfterAnswers] = [0, 0, false, false];

  for (const typed of source.split('\n')) {
    row++;
    const line = masked(typed.trim());
    if (line === '') isAfterGap = true;
    else if (line.startsWith('//')) {
      const into = block && depth > 0 && !isAfterGap ? block.tags : tags;
      for (const [, tag = ''] of typed.matchAll(TAG)) into.push(tag.replaceAll('\\]', ']'));
    } else {
      const continues = isAfterGap
        ? (depth > 0 && /^[=~#}]/.test(line)) || (!isAfterAnswers && /^\{\s*([=~#]|$)/.test(line))
        : !line.startsWith('::') && !CATEGORY.test(line) && !(isAfterAnswers && /\{\s*([=~#TF]|$)/.test(line));
      if (block && !continues) {
        yield block;
        [block, depth] = [undefined, 0];
      }
      if (CATEGORY.test(line)) category = categoryTags(unmasked(line.replace(CATEGORY, '')));
      else if (block) block.text += `\n${line}`;
      else [block, tags] = [{ row, text: line, tags, category }, []];
      depth = depthAfter(line, depth);
      [isAfterGap, isAfterAnswers] = [false, depth === 0 && line.endsWith('}')];
    }
  }
  if (block) yield block;
}
