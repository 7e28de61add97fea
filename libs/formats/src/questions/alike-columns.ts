import { PHRASE_LENGTH, shareOf, type ColumnProfile } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';

const LEVEL_OR_LINK = /^(kolay|orta|zor|easy|medium|hard|https?:\/\/\S+|\S+\.(png|jpe?g|gif|webp))?$/i;

/** Choices may repeat from row to row, as small numbers do, but then they move between the columns. */
function movesAbout(rows: Row[], { column, numeric }: ColumnProfile, profiles: ColumnProfile[]): boolean {
  const others = profiles.filter((other) => other.column !== column);
  const texts = new Set(others.flatMap((other) => rows.map((row) => cellAt(row, other.column))));
  const share = shareOf(rows, (row) => texts.has(cellAt(row, column)));
  if (numeric < 1) return share > 0.8;
  return share > 0 && others.filter((other) => other.numeric > 0.8).length > others.length / 2;
}

/** A time, a level, a category or a picture's link. */
function isDetail(rows: Row[], profile: ColumnProfile, profiles: ColumnProfile[]): boolean {
  const { column, distinct, filled } = profile;
  if (rows.every((row) => LEVEL_OR_LINK.test(cellAt(row, column)))) return true;
  return rows.length > 4 && filled > 0.5 && distinct * filled < 0.35 && !movesAbout(rows, profile, profiles);
}

/** Choices stand side by side and are alike. A detail next to them is not one. */
export function alikeColumns(rows: Row[], profiles: ColumnProfile[]): number[] {
  const details = profiles.filter((profile) => isDetail(rows, profile, profiles));
  const start = profiles.findIndex((profile) => !details.includes(profile));
  const [first, ...rest] = profiles.slice(Math.max(0, start));
  if (!first) return [];
  const end = rest.findIndex(
    (profile) =>
      (start >= 0 && details.includes(profile)) ||
      (profile.numeric === 1 && profile.filled > 0.5 && first.numeric < 0.5) ||
      profile.meanLength > 4 * first.meanLength + PHRASE_LENGTH,
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))].map(({ column }) => column);
}
