import type { Language } from '@teneffus/questions';
import { Refusal } from '../problems/problem';
import { NumberFormats } from '../table/number-formats';
import { RowBudget } from '../table/row-budget';
import { refuseForeignZip } from '../table/signature';
import type { Sheet } from '../table/workbook';
import { readSheetRows } from './read-sheet';
import { CellText, visitXml } from './xml';
import { Zip } from './zip';

interface Part {
  /** The last segment of the relationship's type, which is the same in strict and transitional files. */
  type: string;
  path: string;
}

function resolve(folder: string, target: string): string {
  const segments: string[] = [];
  for (const segment of (target.startsWith('/') ? target : folder + target).split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/').toLowerCase();
}

/** The parts that a part refers to, by relationship id. */
function relatedParts(zip: Zip, path: string): Map<string, Part> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const parts = new Map<string, Part>();
  visitXml(zip.read(`${folder}_rels/${path.slice(folder.length)}.rels`), {
    open(_, { Id, Type = '', Target }) {
      if (Id && Target) parts.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), path: resolve(folder, Target) });
    },
  });
  return parts;
}

const pathOf = (parts: Map<string, Part>, type: string) => [...parts.values()].find((part) => part.type === type)?.path;

function readSharedStrings(chunks: readonly Uint8Array[]): string[] {
  const strings: string[] = [];
  const text = new CellText();
  visitXml(chunks, {
    open: (name) => text.open(name),
    text: (part) => text.add(part),
    close(name) {
      text.close(name);
      if (name === 'si') strings.push(text.take());
    },
  });
  return strings;
}

function readStyles(chunks: readonly Uint8Array[], formats: NumberFormats): void {
  let section = '';
  visitXml(chunks, {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      if (section === 'cellXfs' && name === 'xf') formats.addStyle(Number(numFmtId ?? 0));
      if (section === 'numFmts') formats.addPattern(Number(numFmtId), formatCode);
    },
    close(name) {
      if (name === section) section = '';
    },
  });
}

function readSheetList(chunks: readonly Uint8Array[], parts: Map<string, Part>) {
  const sheets = new Map<string, Omit<Sheet, 'rows'>>();
  let from1904 = false;
  visitXml(chunks, {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (element === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) from1904 = true;
      if (element !== 'sheet') return;
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (!part) throw new Refusal('damaged-file');
      if (part.type === 'worksheet') sheets.set(part.path, { name, hidden: state !== 'visible' });
    },
  });
  return { sheets, from1904 };
}

export function readXlsx(bytes: Uint8Array, language: Language): Sheet[] {
  const zip = new Zip(bytes);
  const main = zip.has('_rels/.rels') ? pathOf(relatedParts(zip, ''), 'officeDocument') : undefined;
  if (!main || !/workbook[^/]*\.xml$/.test(main)) return refuseForeignZip(bytes, zip.names);

  const parts = relatedParts(zip, main);
  const optional = (type: string) => {
    const path = pathOf(parts, type);
    return path !== undefined && zip.has(path) ? zip.read(path) : undefined;
  };
  const { sheets, from1904 } = readSheetList(zip.read(main), parts);
  const [styles, strings] = [optional('styles'), optional('sharedStrings')];
  const formats = new NumberFormats(language);
  formats.from1904 = from1904;
  if (styles) readStyles(styles, formats);

  const context = { strings: strings ? readSharedStrings(strings) : [], formats, budget: new RowBudget() };
  return Array.from(sheets, ([path, sheet]) => ({ ...sheet, rows: readSheetRows(zip.read(path), context) }));
}
