// Questions typed with their answers and no separator: the question mark is all that parts them.
import { cellAt, type Row } from '../table/workbook';

/** A second sentence, a blank to write on or a list of choices is no answer. */
const ANSWER = /^[-−%]?[\p{L}\p{N}][^?\t;|:)]{0,60}(?<![.!…_])$/u;
const POINTS = /^\d+ ?(puan|p|pts?|points?|marks?)$/i;
const VERDICT = /(?<=\.) {1,9}(d|y|t|f|doğru|yanlış|true|false)$/i;
const LEAST_STACKED_SHARE = 0.8;

/** `Başkent neresi? Ankara`, `Başkent neresi? (Ankara)` or `Ay bir uydudur. D`. */
export function questionAndAnswer(line: string): [string, string] | undefined {
  if (line.includes('\t')) return undefined;
  const verdict = VERDICT.exec(line);
  if (verdict) return [line.slice(0, verdict.index), verdict[0].trim()];

  const end = line.lastIndexOf('? ') + 1;
  const rest = line.slice(end).trim();
  const answer = rest.startsWith('(') && rest.endsWith(')') ? rest.slice(1, -1) : rest;
  return end > 0 && ANSWER.test(answer) && !POINTS.test(answer) ? [line.slice(0, end), answer] : undefined;
}

/** Puts each answer beside the question above it, if most of the lines are such pairs. */
export function withAnswersBeside(lines: Row[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const above = rows.at(-1);
    const isOpen = above?.cells.length === 1 && cellAt(above, 0).endsWith('?');
    if (isOpen && line.cells.length === 1 && ANSWER.test(cellAt(line, 0))) {
      rows[rows.length - 1] = { ...above, cells: [...above.cells, ...line.cells] };
    } else rows.push(line);
  }
  const pairs = lines.length - rows.length;
  return 2 * pairs >= LEAST_STACKED_SHARE * lines.length ? rows : lines;
}
