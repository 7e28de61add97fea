// A test is often printed for groups A and B, in different orders, with both keys at its end.
import { firstLabel } from './choices';
import type { Draft } from './draft';
import { cut, fold, type Line } from './line';

const GROUP = /\b([a-d])[ -]?(?:grubu|kitapcigi)\b|\b(?:grup|group|version|form)[ :-]{1,2}([a-d])\b/g;
const MARKS = /^\W*/;

const namesIn = ({ folded }: Line) => Array.from(folded.matchAll(GROUP));
const letterOf = ([, before, after]: RegExpExecArray) => before ?? after ?? '';

function part(line: Line, from: number, to?: number): Line {
  const styled = cut(line, from, to);
  return { ...line, ...styled, folded: fold(styled.text) };
}

export const groupsIn = (line: Line): string[] => namesIn(line).map(letterOf);

/** Only the "B Grubu" of a heading. */
export function groupLabel(line: Line): Line | undefined {
  const [name] = namesIn(line);
  return name && part(line, name.index, name.index + name[0].length);
}

/** What follows the group's name that a line starts with. */
export function afterGroup(line: Line): Line | undefined {
  const [name] = namesIn(line);
  if (!name || name.index !== MARKS.exec(line.folded)?.[0].length) return undefined;
  const end = name.index + name[0].length;
  return part(line, end + (MARKS.exec(line.folded.slice(end))?.[0].length ?? 0));
}

/** Gives each question the group that is named above its paper's first question. */
export function markGroups(drafts: Draft[], body: Line[]): void {
  let group: string | undefined;
  let at = 0;
  for (const draft of drafts) {
    const start = at;
    while ((body[at]?.row ?? Infinity) < draft.firstLine.row) at++;
    if (draft.number === 1 || draft === drafts[0]) {
      const above = body.slice(start, at).filter((line) => !firstLabel(line));
      const named = new Set(above.flatMap(groupsIn));
      if (named.size > 0) group = named.size === 1 ? [...named][0] : undefined;
    }
    draft.group = group;
    at++;
  }
}
