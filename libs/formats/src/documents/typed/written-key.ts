import { firstLabel } from './choices';
import { isOpen, type Draft } from './draft';
import type { Line } from './line';
import { afterKeyLabel, isFurniture, isInstruction, numberOf } from './line-kinds';

/** Where a line's key starts. `C:` is short for "Cevap", and `A:` under `Q:` for "Answer", where it cannot be a choice. */
export function keyStart(
  line: Line,
  next: Line | undefined,
  draft: Draft | undefined,
  isAiken: boolean,
): number | undefined {
  if (isAiken && !line.folded.startsWith('answer')) return undefined;
  const mayBeAnswer =
    /^q\s?:/.test(draft?.firstLine.folded ?? '') && firstLabel(next)?.letter !== 'B' && !/\sb\s?:/.test(line.folded);
  const shortLabel = mayBeAnswer ? /^[ac]\s?:\s*/ : /^c\s?:\s*/;
  return afterKeyLabel(line) ?? (draft && isOpen(draft) ? shortLabel.exec(line.folded)?.[0].length : undefined);
}

/** Whether a line is the answer to a bare "Cevap:" above it, which may as well be a place for pupils to write. */
export function answersLabelAbove(lines: Line[], at: number): boolean {
  const [label, line, next] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!label || !line || line.isAfterGap || !label.text.endsWith(':') || afterKeyLabel(label) !== label.text.length)
    return false;
  const isOther = numberOf(line) !== undefined || isFurniture(line) || isInstruction(line) || line.text.endsWith('?');
  return !isOther && !firstLabel(next) && (!next || next.isAfterGap || numberOf(next) !== undefined);
}
