import type { FoundPicture } from '../document-builder';
import { scriptText } from '../markup/scripts';
import { EMPHASIS, joined, Lines, styled, type Styled } from '../typed/line';
import { childOf, elementsOf, textOf, type XmlElement } from '../xml-tree';
import { texOf } from './equation';
import type { ListLabels } from './list-labels';
import type { Styles } from './styles';
import { symbolOf } from './symbols';
import { attributeOf, valueOf } from './word-xml';

/** What a paragraph has between two line breaks. */
interface Stretch {
  row: number;
  parts: Styled[];
  pictures: FoundPicture[];
}

interface Paragraph {
  style: string | undefined;
  stretches: Stretch[];
  textBoxes: XmlElement[];
}

/** Tracked deletions, settings, and the copy of a drawing that is there for old versions of Word. */
const UNSEEN = new Set(['del', 'moveFrom', 'Fallback', 'pPr', 'rPr', 'sdtPr', 'sectPr', 'tcPr', 'rt']);
const SIGNS = new Map(Object.entries({ tab: '\t', ptab: '\t', noBreakHyphen: '-' }));
const DRAWINGS = new Set(['drawing', 'pict', 'object']);

const RUN_CONTENT = ['t', 'br', 'cr', 'sym', ...SIGNS.keys(), ...DRAWINGS];

const seen = (parent: XmlElement) => elementsOf(parent).filter(({ name }) => !UNSEEN.has(name));

/** The outermost elements with one of these names, through whatever wraps them. */
function find(parent: XmlElement, names: string[], found: XmlElement[] = []): XmlElement[] {
  for (const child of seen(parent)) {
    if (names.includes(child.name)) found.push(child);
    else find(child, names, found);
  }
  return found;
}

const isFilled = ({ parts, pictures }: Stretch) => pictures.length > 0 || parts.some(({ text }) => text.trim() !== '');
const startsQuestion = (stretch?: Stretch) => /^\s*\d+\s?[-.)]\s*\S/.test(joined(stretch?.parts ?? []).text);

/** Turns the paragraphs and tables of a document into the lines that its reader sees. */
export class BodyReader {
  readonly lines = new Lines();
  private row = 0;

  constructor(
    private readonly styles: Styles,
    private readonly labels: ListLabels,
    private readonly pictureOf: (relationshipId: string, alt: string) => FoundPicture,
  ) {}

  add(block: XmlElement): void {
    for (const { row, parts, pictures } of this.block(block)) this.lines.add(row, joined(parts), pictures);
  }

  private block(element: XmlElement): Stretch[] {
    if (element.name === 'p') return this.paragraph(element);
    if (element.name === 'tr') return childOf(element, 'trPr', 'del') ? [] : this.tableRow(element);
    return UNSEEN.has(element.name) ? [] : elementsOf(element).flatMap((child) => this.block(child));
  }

  /** Short cells make one line, as when a table is pasted. Cells that hold whole questions are read in turn. */
  private tableRow(element: XmlElement): Stretch[] {
    const cells = find(element, ['tc']).map((cell) => this.block(cell).filter(isFilled));
    const all = cells.flat();
    const isColumns = cells.some(({ length }) => length > 1) || all.filter(startsQuestion).length > 1;
    if (isColumns || !all[0]) return all;
    const parts = all.flatMap((cell) => [...cell.parts, styled('\t')]);
    return [{ row: all[0].row, parts, pictures: all.flatMap(({ pictures }) => pictures) }];
  }

  private paragraph(element: XmlElement): Stretch[] {
    const properties = childOf(element, 'pPr');
    const first: Stretch = { row: ++this.row, parts: [], pictures: [] };
    const paragraph: Paragraph = { style: valueOf(properties, 'pStyle'), stretches: [first], textBoxes: [] };
    this.inline(element, paragraph);

    const mark = childOf(properties, 'rPr');
    const isDeleted = childOf(mark, 'del') ?? childOf(mark, 'moveFrom');
    if (isDeleted && !paragraph.stretches.some(isFilled)) return [];
    const label = this.labels.next(properties, paragraph.style);
    if (label) first.parts.unshift(styled(`${label} `, this.styles.lookOf(mark, paragraph.style).emphasis));
    return [...paragraph.stretches, ...paragraph.textBoxes.flatMap((box) => this.block(box))];
  }

  private inline(parent: XmlElement, paragraph: Paragraph): void {
    for (const child of seen(parent)) {
      if (child.name === 'r') this.run(child, paragraph);
      else if (child.name === 'oMath') this.equation(child, paragraph);
      else this.inline(child, paragraph);
    }
  }

  private equation(element: XmlElement, { stretches, style }: Paragraph): void {
    const tex = texOf(element).trim();
    const [run] = find(element, ['r']);
    const looks = run ? elementsOf(run, 'rPr') : [];
    const isBold = looks.some((look) => valueOf(look, 'sty')?.startsWith('b'));
    const emphasis = this.styles.lookOf(looks.at(-1), style).emphasis | (isBold ? EMPHASIS.bold : 0);
    if (tex !== '') stretches.at(-1)?.parts.push(styled(`\\(${tex}\\)`, emphasis));
  }

  private run(element: XmlElement, paragraph: Paragraph): void {
    const properties = childOf(element, 'rPr');
    const { emphasis, isHidden, position } = this.styles.lookOf(properties, paragraph.style);
    if (isHidden) return;
    const script = position === 'superscript' ? 'sup' : position === 'subscript' ? 'sub' : undefined;
    const font = attributeOf(childOf(properties, 'rFonts'), 'ascii');
    const write = (text: string) =>
      paragraph.stretches.at(-1)?.parts.push(styled(script ? scriptText(text, script) : text, emphasis));

    for (const child of find(element, RUN_CONTENT)) {
      const { name } = child;
      if (name === 't') write(textOf(child).replace(/[\uF020-\uF0FF]/g, (sign) => symbolOf(sign.charCodeAt(0), font)));
      else if (name === 'sym')
        write(symbolOf(Number.parseInt(attributeOf(child, 'char') ?? '', 16), attributeOf(child, 'font')));
      else if (DRAWINGS.has(name)) this.drawing(child, paragraph);
      else if (SIGNS.has(name)) write(SIGNS.get(name) ?? '');
      else paragraph.stretches.push({ row: this.row, parts: [], pictures: [] });
    }
  }

  private drawing(element: XmlElement, { stretches, textBoxes }: Paragraph): void {
    const [described] = find(element, ['docPr', 'shape']);
    const { descr, alt, title } = described?.attributes ?? {};
    const found = find(element, ['blip', 'imagedata', 'txbxContent']);
    // A chart or a shape has no picture to keep, and is reported like one that cannot be used.
    const isRule =
      find(element, ['rect', 'line']).length > 0 || find(element, ['prstGeom'])[0]?.attributes['prst'] === 'line';
    if (found.length === 0 && !isRule) stretches.at(-1)?.pictures.push({ alt: '', bytes: new Uint8Array() });
    for (const part of found) {
      const id = attributeOf(part, 'embed') ?? attributeOf(part, 'link') ?? attributeOf(part, 'id') ?? '';
      if (part.name === 'txbxContent') textBoxes.push(part);
      else stretches.at(-1)?.pictures.push(this.pictureOf(id, descr ?? alt ?? title ?? ''));
    }
  }
}
