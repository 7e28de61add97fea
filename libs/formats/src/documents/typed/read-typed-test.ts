import type { Language } from '@teneffus/questions';
import type { Problem } from '../../problems/problem';
import type { DocumentFormat, QuestionDocument } from '../document';
import { DocumentBuilder } from '../document-builder';
import { applyKey } from './apply-key';
import { isOpen, type Draft } from './draft';
import { DraftReader } from './draft-reader';
import { markGroups } from './groups';
import { keyEntries } from './key-entries';
import { splitTests } from './key-sections';
import type { Line } from './line';
import { LooseLines } from './loose-lines';
import { readDraft } from './read-draft';
import { textLines } from './text-lines';

const SAMPLE_CHARACTERS = 100_000;
/** Every test has a second choice, a word for its key, or true or false in brackets. Most tables have none. */
const SIGN_OF_A_TEST =
  /(^|[\s(*+])b ?[-–.):]|cevap|yan[ıi]t|answer|\bkey\b|\(\W{0,4}([dytf]|do[ğg]ru|yanl[ıi][şs]|true|false)\W{0,4}\)/i;
/** `S:` over `C:`, or `Q:` over `A:`. */
const SHORT_LABELS = /^[sq] ?:.{1,1000}\s{1,9}[ca] ?:/im;
const KEY_HEADING = /(cevap|yan[ıi]t) anahtar|answer key|^(cevaplar|yan[ıi]tlar|answers)\b/im;
/** A separator of cells that prose never has. */
const BETWEEN_CELLS = /\S\t|"[,;]|[,;]"|[;|]\S|,\p{L}|,,/u;
const TYPICAL_PROMPT_LINES = 8;

interface ParsedTest {
  drafts: Draft[];
  problems: Problem[];
  title: string | undefined;
  keyLines: number;
  language: Language;
}

/** A page of sums may have no Turkish but the word above its key. */
function languageOf(drafts: Draft[], lines: Line[]): Language {
  const asks = (pattern: RegExp) => drafts.some(({ prompt }) => prompt.some(({ text }) => pattern.test(text)));
  if (asks(/[çğışİĞŞ]/)) return 'tr';
  return !asks(/\b(the|how|what|which)\b/i) && lines.some(({ folded }) => /cevap|yanit/.test(folded)) ? 'tr' : 'en';
}

function parse(lines: Line[], isAiken: boolean): ParsedTest {
  const problems: Problem[] = [];
  const loose = new LooseLines((problem) => problems.push(problem));
  const tests = isAiken ? [{ body: lines, key: [] }] : splitTests(lines);
  const drafts = tests.flatMap(({ body, key }) => {
    const found = new DraftReader(body, loose, isAiken).read();
    markGroups(found, body);
    const problem = applyKey(found, keyEntries(key, found[0]?.number ?? 1));
    if (problem) problems.push(problem);
    return found;
  });
  const keyLines = tests.reduce((sum, { key }) => sum + key.length, 0);
  return { drafts, problems, title: loose.title, keyLines, language: languageOf(drafts, lines) };
}

function documentOf({ drafts, problems, title, language }: ParsedTest, format: DocumentFormat): QuestionDocument {
  const usesLetters = drafts.some(
    ({ choices, keys, hasOwnLines }) => choices.length > 0 || (!hasOwnLines && /^[abc]$/i.test(keys.join())),
  );
  const context = { language, isAiken: format === 'aiken', usesLetters };
  const builder = new DocumentBuilder();
  for (const draft of drafts) builder.add(draft.firstLine.row, readDraft(draft, context));
  for (const problem of problems) builder.report(problem);
  return builder.finish(format, { title });
}

/** Unnumbered questions, each with its choices on their own lines and an `ANSWER:` line. */
function isAiken(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const [keys, seconds] = [count(/^[ \t]*ANSWER: ?[A-Z][ \t]*$/gm), count(/^[ \t]*B[.)]/gm)];
  return (
    keys > 0 &&
    keys >= seconds * 0.6 &&
    seconds >= keys * 0.6 &&
    count(/^[ \t]*(Soru |Question |Q)?\d+ ?[-.):]\D/gim) < keys / 2
  );
}

function looksTyped({ firstLine, prompt, choices, keys, hasOwnLines }: Draft): boolean {
  const [first, last] = [prompt[0]?.text ?? '', choices.at(-1)?.text.text ?? keys[0] ?? ''];
  // A quoted cell may hold a whole question, lines and all.
  if (/"[,;\t]/.test(last) || (/(^|[,;\t])"[^"]*$/.test(first) && last.includes('"'))) return false;
  if (prompt.length === 0 || (choices.length < 2 && keys.length === 0)) return false;
  if (hasOwnLines) return !/\t./.test(last) || choices.length === 0;
  if (/^\d+\t|\t\p{L}+$/u.test(firstLine.text)) return false;
  return (
    ![first, last].some((text) => BETWEEN_CELLS.test(text) && (choices.length > 0 || text.includes('\t'))) &&
    !/[,;|]$/.test(first)
  );
}

/** A table or a word list may have a few lines that look like a test's. In a test, much of the text does. */
function isTest({ drafts, keyLines }: ParsedTest, lineCount: number): boolean {
  const typed = drafts.filter(looksTyped);
  // A word list may well have the words “soru” and “cevap”.
  if (typed.length === 1 && typed[0]?.choices.length === 0 && !typed[0].firstLine.text.includes('?')) return false;
  const linesOf = ({ prompt, choices, keys, explanation }: Draft) =>
    Math.min(prompt.length, TYPICAL_PROMPT_LINES) + choices.length + keys.length + explanation.length;
  const withChoices = typed.filter((draft) => draft.hasOwnLines && draft.choices.length > 1).length;
  const covered = typed.reduce((sum, draft) => sum + linesOf(draft), keyLines);
  const isMost =
    typed.length > 0 && typed.length >= drafts.filter((draft) => !isOpen(draft) || withChoices === 0).length / 2;
  return (isMost && covered >= lineCount / 3) || (withChoices >= 3 && covered >= lineCount / 10);
}

/** Null for a text that is no test. */
export function readTypedText(text: string): QuestionDocument | null {
  if (!SIGN_OF_A_TEST.test(text) && !SHORT_LABELS.test(text)) return null;
  const isPlain = isAiken(text);
  const asTest = (part: string) => {
    const lines = textLines(part, { isPlain });
    const test = parse(lines, isPlain);
    return isTest(test, lines.length) ? test : undefined;
  };
  // The start of a long text tells what it is, unless the answers come only at its end.
  if (text.length > SAMPLE_CHARACTERS && !KEY_HEADING.test(text) && !asTest(text.slice(0, SAMPLE_CHARACTERS)))
    return null;
  const test = asTest(text);
  return test ? documentOf(test, isPlain ? 'aiken' : 'typed-test') : null;
}

/** Null for a document in which nothing is a question. */
export function readTypedLines(lines: Line[]): QuestionDocument | null {
  const test = parse(lines, false);
  return test.drafts.length > 0 ? documentOf(test, 'docx') : null;
}
