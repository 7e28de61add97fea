// What a question can do without. A fault in any of it is a warning, and the question stays.
import { cleanLine, MAX_TAG_LENGTH, searchKey, type QuestionContent } from '@teneffus/questions';
import { MAX_COLUMNS } from '../limits';
import { excerpt } from '../table/cell-problems';
import { headerWords } from '../table/header-words';
import { cellAt } from '../table/workbook';
import type { RowCells } from './row-cells';
import type { QuestionTable } from './question-table';

const CLOCK = /^(?:0?0:)?(\d{1,2}):([0-5]\d)$/;
const DURATION = /^(\d{1,9}(?:[.,]\d{1,9})?) ?(?:(dk|dak|dakika|m|mins?|minutes?)|(s|sn|saniye|secs?|seconds?))?\.?$/;
const MINUTES = /\b(dk|dakika|mins?|minutes)\b/i;
const ORDERS = new Map(Object.entries({ sabit: true, fixed: true, karisik: false, shuffled: false }));

function readSeconds(cells: RowCells, column: number): number | null {
  const text = cells.line(column).toLowerCase();
  if (text === '') return null;
  const [clock, duration] = [CLOCK.exec(text), DURATION.exec(text)];
  if (!clock && !duration) return cells.warn('time-unreadable', column, cells.quote(column));

  const [, amount = '', minutes, unit] = duration ?? [];
  const inMinutes = minutes !== undefined || (!unit && MINUTES.test(cellAt(cells.header, column)));
  return clock
    ? 60 * Number(clock[1]) + Number(clock[2])
    : Math.round(Number(amount.replace(',', '.')) * (inMinutes ? 60 : 1));
}

/** "Tags" lists several in one cell, and "Tag" holds one, commas and all. */
export const listsTags = (name: string): boolean => /^(tags|etiketler)$/.test(headerWords(name).join(' '));

function readTags(cells: RowCells, { layout, tagSeparators, commonTags }: QuestionTable): string[] {
  const tags = [...commonTags];
  for (const column of layout.tagColumns) {
    const separator = tagSeparators.get(column);
    const found = (
      separator ? cells.line(column).split(separator, MAX_COLUMNS).map(cleanLine) : [cells.line(column)]
    ).filter(Boolean);
    if (found.some(({ length }) => length > MAX_TAG_LENGTH))
      cells.warn('tag-too-long', column, { limit: MAX_TAG_LENGTH });
    tags.push(...found.filter(({ length }) => length <= MAX_TAG_LENGTH));
  }
  return tags;
}

export function readKeepOrder(cells: RowCells, column: number | null): Pick<QuestionContent, 'keepOrder'> {
  if (column === null || cells.line(column) === '') return {};
  const keepOrder = ORDERS.get(searchKey(cells.line(column)));
  if (keepOrder === undefined) cells.warn('order-unreadable', column, cells.quote(column));
  return keepOrder === undefined ? {} : { keepOrder };
}

export function readDetails(cells: RowCells, table: QuestionTable): Pick<QuestionContent, 'tags' | 'seconds'> {
  const { secondsColumn } = table.layout;
  const seconds = secondsColumn === null ? null : readSeconds(cells, secondsColumn);
  return { tags: readTags(cells, table), ...(seconds ? { seconds } : {}) };
}

/** A table has a column of links, and a card may link a picture or a sound from any of its fields. */
export function reportLinks(cells: RowCells, pictureColumns: readonly number[]): void {
  const { marks = {}, pictures = {} } = cells.row;
  const linked = pictureColumns.find((column) => cellAt(cells.row, column) !== '');
  if (linked !== undefined) cells.warn('linked-picture', linked, cells.quote(linked));
  const [column, name] = Object.entries(pictures)[0] ?? [];
  if (name !== undefined) cells.warn('linked-picture', Number(column), { text: excerpt(name) });
  const [sound] = Object.entries(marks).find(([, mark]) => mark === 'sound') ?? [];
  if (sound) cells.warn('media-left-out', Number(sound));
}
