import { JSON_WRITER } from '../documents/json/set-file';
import { GIFT_WRITER } from '../documents/moodle/write-gift';
import { CSV_WRITER, XLSX_WRITER } from '../questions/write';
import { KAHOOT_WRITER } from '../questions/write-kahoot';

/** A writer holds functions, so a worker is told its name. */
export const SET_WRITERS = {
  json: JSON_WRITER,
  xlsx: XLSX_WRITER,
  csv: CSV_WRITER,
  kahoot: KAHOOT_WRITER,
  gift: GIFT_WRITER,
};

export type ExportFormat = keyof typeof SET_WRITERS;
