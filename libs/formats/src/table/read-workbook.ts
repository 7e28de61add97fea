import type { Language } from '@teneffus/questions';
import { inMegabytes, MAX_FILE_BYTES } from '../limits';
import { Refusal } from '../problems/problem';
import { decodeText, encodeUtf8 } from '../text/encoding';
import { readText, splitSingleColumn, type LineKind } from '../text/read-text';
import { readXls } from '../xls/read-xls';
import { readXlsx } from '../xlsx/read-xlsx';
import { readHtmlTables } from './html-tables';
import { isCompoundFile, isZip, refuseForeignBinary, refuseForeignText, unsupported } from './signature';
import type { FileFormat, Workbook } from './workbook';

type Content = Omit<Workbook, 'problems'>;

const EXCEL_FORMATS = [
  { format: 'xlsx', matches: isZip, read: readXlsx },
  { format: 'xls', matches: isCompoundFile, read: readXls },
] as const;

/** Reads a file by its content. `language` decides how a workbook shows numbers and dates: `3,14` or `3.14`. */
export function readWorkbook(bytes: Uint8Array, language: Language = 'en', lines: LineKind = 'pairs'): Workbook {
  const excel = EXCEL_FORMATS.find(({ matches }) => matches(bytes));
  return refusalAsProblem(excel?.format ?? 'unknown', () => {
    refuseLarge(bytes.length);
    if (excel)
      return {
        format: excel.format,
        sheets: excel.read(bytes, language).map((sheet) => splitSingleColumn(sheet, lines)),
      };
    refuseForeignBinary(bytes);
    const text = decodeText(bytes);
    if (text === undefined) throw unsupported('unknown');
    return textContent(text, lines);
  });
}

export function readPastedText(text: string, lines: LineKind = 'pairs'): Workbook {
  return refusalAsProblem('text', () => {
    refuseLarge(text.length);
    refuseLarge(encodeUtf8(text).length);
    return textContent(text, lines);
  });
}

function refuseLarge(size: number): void {
  if (size > MAX_FILE_BYTES) throw new Refusal('file-too-large', { limit: inMegabytes(MAX_FILE_BYTES) });
}

function textContent(text: string, lines: LineKind): Content {
  const sheets = readHtmlTables(text);
  if (sheets.length > 0) return { format: 'xls', sheets };
  refuseForeignText(text);
  const { format, ...table } = readText(text, lines);
  return { format, sheets: [splitSingleColumn({ name: '', hidden: false, ...table }, lines)] };
}

function refusalAsProblem(format: FileFormat, read: () => Content): Workbook {
  try {
    const content = read();
    if (!content.sheets.some((sheet) => sheet.rows.length > 0)) throw new Refusal('empty-file');
    return { ...content, problems: [] };
  } catch (cause) {
    // Anything else was thrown by the inflater, the XML parser or a `DataView`, at bytes that they could not read.
    const { problem } = cause instanceof Refusal ? cause : new Refusal('damaged-file');
    return { format: problem.code === 'unsupported-format' ? 'unknown' : format, sheets: [], problems: [problem] };
  }
}
