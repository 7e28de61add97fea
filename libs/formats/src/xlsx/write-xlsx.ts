import { zipSync } from 'fflate/browser';
import { columnLetter } from '../table/workbook';
import { encodeUtf8 } from '../text/encoding';
import { escapeXml } from './xml';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = 'application/vnd.openxmlformats';
export const XLSX_MEDIA_TYPE = `${MEDIA}-officedocument.spreadsheetml.sheet`;
const [BODY_STYLE, HEADER_STYLE] = [1, 2];
const [MIN_WIDTH, MAX_WIDTH] = [20, 80];

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${MEDIA}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${MEDIA}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MEDIA}-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${MEDIA}-officedocument.spreadsheetml.styles+xml"/>
</Types>`;

// Format 49 is Text. Whole columns have it, so what is typed there later doesn't become a date or a formula either.
const textStyle = (font: number) =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"
 applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
const font = (weight: string) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;

const STYLES = `<styleSheet ${MAIN}>
<fonts count="2">${font('')}${font('<b/>')}</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

type Cell = string | number;
type Rows = readonly (readonly Cell[])[];

function relationships(targets: Record<string, string>): string {
  const lines = Object.entries(targets).map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

function columnXml(rows: Rows, column: number): string {
  const longest = rows.reduce((most, cells) => Math.max(most, String(cells[column] ?? '').length), 0);
  const width = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, longest + 4));
  return `<col min="${column + 1}" max="${column + 1}" width="${width}" style="${BODY_STYLE}" customWidth="1"/>`;
}

function rowXml(cells: readonly Cell[], at: number, style: number): string {
  const cellXml = (cell: Cell, column: number) => {
    const place = `r="${columnLetter(column)}${at + 1}"`;
    if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
    return cell && `<c ${place} s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(cell)}</t></is></c>`;
  };
  return `<row r="${at + 1}">${cells.map(cellXml).join('')}</row>`;
}

function sheetXml(rows: Rows, headerRow: number): string {
  const header = rows[headerRow - 1] ?? [];
  return `<worksheet ${MAIN}>
<dimension ref="A1:${columnLetter(header.length - 1)}${rows.length}"/>
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="${headerRow}" topLeftCell="A${headerRow + 1}" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${header.map((_, column) => columnXml(rows, column)).join('')}</cols>
<sheetData>${rows.map((cells, at) => rowXml(cells, at, at + 1 === headerRow ? HEADER_STYLE : BODY_STYLE)).join('')}</sheetData>
</worksheet>`;
}

/** One sheet with no formulas. */
export function writeXlsx(sheetName: string, rows: Rows, headerRow = 1): Uint8Array<ArrayBuffer> {
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews>
<sheets><sheet name="${escapeXml(sheetName)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': sheetXml(rows, headerRow),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, encodeUtf8(declaration + xml)])));
}
