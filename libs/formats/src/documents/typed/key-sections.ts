// Finds the key at the end of a test. A file may hold several tests, each with its own.
import { firstLabel, trailingChoices } from './choices';
import { groupLabel } from './groups';
import { isKeyPairs, isLetterRun, lettersOf, numbersOf } from './key-entries';
import { cut, fold, styled, type Line } from './line';
import { afterKeyLabel, numberOf } from './line-kinds';

export interface Test {
  body: Line[];
  key: Line[];
}

const HEADING =
  /^(?:[^?:]{0,80}?(?:(?:cevap|yanit) anahtar(?:i|lari)|answer (?:key|section))[^?:]{0,30}?|\W{0,9}(?:dogru |correct |test )?(?:cevaplari?|yanitlar|cozumler|answers|solutions|key|anahtar))\W{0,9}?(?::|$|(?=\s1\W))/;
const SURE_HEADING = /anahtar|answer key/;
const LINES_AHEAD = 8;

/** Whether a first and a second choice come before the next numbered line. */
function leadsToChoices(lines: Line[], at: number): boolean {
  let hasFirst = false;
  for (const line of lines.slice(at + 1, at + 1 + LINES_AHEAD)) {
    if (numberOf(line)) return false;
    const letter = firstLabel(line)?.letter;
    if ((hasFirst && letter === 'B') || (letter === 'A' && trailingChoices(styled(` ${line.text}`)))) return true;
    hasFirst ||= letter === 'A';
  }
  return false;
}

function startsBareKey(lines: Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !/\d/.test(line.text.slice(0, 12))) return false;
  const isPairs = isKeyPairs(line.text, 2) || (isKeyPairs(line.text, 1) && isKeyPairs(next?.text ?? '', 1));
  const isTable =
    (numbersOf(line.text)?.length ?? 0) > 1 && isLetterRun(next?.text.replace(/^\p{L}{3,}\W+/u, '') ?? '');
  return (isPairs || isTable) && !leadsToChoices(lines, at);
}

function startsNextTest(lines: Line[], at: number, line: Line): boolean {
  const numbered = numberOf(line);
  if (!numbered || isKeyPairs(line.text, 1)) return false;
  const hasChoices = line.text.includes('?') && trailingChoices(line) !== undefined;
  return hasChoices || leadsToChoices(lines, at) || (numbered.number === 1 && line.text.endsWith('?'));
}

export function splitTests(lines: Line[]): Test[] {
  let test: Test = { body: [], key: [] };
  const tests = [test];
  let [isInKey, questions, hasInlineKeys] = [false, 0, false];

  /** "Answers: A, C" under one question is that question's key. */
  const isWholeKey = (rest: string, { folded }: Line) =>
    SURE_HEADING.test(folded) ||
    /^1\s?[-–.):=]\s?\D|^1\s?\p{L}\b/u.test(rest) ||
    (!hasInlineKeys && questions > 1 && isLetterRun(rest) && lettersOf(rest).length === questions);

  for (const [at, line] of lines.entries()) {
    if (isInKey && startsNextTest(lines, at, line)) {
      if (questions > 0) tests.push((test = { body: [], key: [] }));
      [isInKey, questions, hasInlineKeys] = [false, 0, false];
    }
    const heading = questions > 0 && !/\p{L}{2}[.?]$/u.test(line.text) ? HEADING.exec(line.folded)?.[0] : undefined;
    const rest = cut(line, heading?.length ?? 0);
    if (heading !== undefined && (rest.text === '' || isWholeKey(rest.text, line))) {
      // "Answers:" may also stand above a question's choices.
      isInKey ||= SURE_HEADING.test(line.folded) || !leadsToChoices(lines, at);
      const group = groupLabel({ ...line, folded: heading });
      if (group) test.key.push(group);
      if (rest.text !== '') test.key.push({ ...line, ...rest, folded: fold(rest.text) });
    } else if ((isInKey ||= startsBareKey(lines, at))) test.key.push(line);
    else {
      test.body.push(line);
      if (numberOf(line) || (questions === 0 && firstLabel(line))) questions++;
      hasInlineKeys ||= afterKeyLabel(line) !== undefined;
    }
  }
  return tests;
}
