// Which numbered lines start a question. A prompt may have numbered statements, or a line that starts "19. yüzyılda".
import { firstLabel } from './choices';
import type { Line } from './line';
import { afterKeyLabel, numberOf, type QuestionNumber } from './line-kinds';

const LINES_AHEAD = 40;
/** A question or two may have been deleted. */
const LARGEST_STEP = 3;

const isAnswer = (line: Line) => firstLabel(line)?.letter === 'A' || afterKeyLabel(line) !== undefined;

/**
 * The index of the last item, if the "1." at this line starts a list within question `current`. It does when choices
 * or a key follow the list, and the numbers after those do not go on from it.
 */
export function endOfInnerList(lines: Line[], at: number, current: number): number | undefined {
  let [count, last, isAnswered] = [1, at, false];
  for (const [step, line] of lines.slice(at + 1, at + LINES_AHEAD).entries()) {
    const number = numberOf(line)?.number;
    if (number === undefined) {
      isAnswered ||= isAnswer(line);
    } else if (isAnswered) {
      const goesOn = number === count + 1 && number !== current + 1;
      return goesOn || (count === 1 && current === 1) ? undefined : last;
    } else if (number === count + 1) [count, last] = [number, at + 1 + step];
    else return number === current + 1 && count > 1 && count !== current ? last : undefined;
  }
  return isAnswered && (count > 1 || /\s2[.)-]/.test(lines[at]?.text ?? '')) ? last : undefined;
}

/** For a numbered line under a question that has neither choices nor a key so far. */
export function interrupts(
  line: Line,
  { number, end, isBeforeDigit }: QuestionNumber,
  current: number,
  previous?: Line,
): boolean {
  const goesOnSentence =
    (isBeforeDigit && !line.isAfterGap) ||
    (/^\.? \p{Ll}/u.test(line.text.slice(end - 1)) && !line.isAfterGap && /[\p{L},]$/u.test(previous?.text ?? ''));
  if (number === current + 1) return !goesOnSentence || numberOf(previous) !== undefined;
  if (goesOnSentence) return false;
  return number === 1 || line.isAfterGap || (number >= current && number <= current + LARGEST_STEP);
}

/** Whether question 1 comes next, so that this line is a title such as "4-B Şubesi". */
export function standsAboveFirst(lines: Line[], at: number, number: number): boolean {
  const step = lines
    .slice(at + 1, at + LINES_AHEAD)
    .findIndex((line) => numberOf(line)?.number === 1 || isAnswer(line));
  return (
    step >= 0 &&
    numberOf(lines[at + 1 + step]) !== undefined &&
    endOfInnerList(lines, at + 1 + step, number) === undefined
  );
}
