import { firstLabel } from './choices';
import type { Draft } from './draft';
import type { Line } from './line';
import { isInstruction, isNumberedTitle, numberOf, passageRange } from './line-kinds';
import { asksForTruth, truthBox } from './truth';

const NAMED_PART = /^(\w{1,3}\W{1,2})?(bolum|part|section)\b/;
const LETTERED = /^([a-h]|[ivx]{1,4})\s?[-–.)]/;
const SPEAKS_OF_QUESTIONS =
  /asagidaki (cumle|ifade|bosluk)|sorular|coktan secmeli|multiple.choice|following (questions|sentences|statements)/;

/** "B) Aşağıdaki boşlukları doldurunuz." or "Part 2", above its questions. */
function isSectionHeading(line: Line, next: Line, draft: Draft | undefined): boolean {
  if (!isInstruction(line)) return false;
  const hasBoxesBelow = truthBox(next)?.isAtStart ?? false;
  if (hasBoxesBelow && asksForTruth(line.folded) && !truthBox(line)?.isAtStart) return true;
  const nextNumber = numberOf(next)?.number;
  if (nextNumber === undefined || truthBox(line)) return false;
  if (NAMED_PART.test(line.folded) || (nextNumber === 1 && LETTERED.test(line.folded))) return true;
  return line.isAfterGap && !numberOf(line) && draft?.prompt.length !== 0 && SPEAKS_OF_QUESTIONS.test(line.folded);
}

/** A heading belongs to no question, though it may start like one or like a choice. */
export function isHeading(line: Line, next: Line | undefined, draft: Draft | undefined): boolean {
  if (!draft && isNumberedTitle(line) && firstLabel(next)?.letter !== 'A') return true;
  return passageRange(line) !== undefined || (next !== undefined && isSectionHeading(line, next, draft));
}
