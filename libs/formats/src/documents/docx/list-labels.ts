import { childOf, elementsOf, type XmlElement } from '../xml-tree';
import type { Styles } from './styles';
import { attributeOf, valueOf } from './word-xml';

const LEVELS = 9;
const ROMAN_ONES = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

function written(count: number, format = 'decimal'): string {
  const cased = (text: string) => (format.startsWith('upper') ? text : text.toLowerCase());
  if (format.endsWith('Letter') && count > 0) return cased(String.fromCharCode(65 + ((count - 1) % 26)));
  if (format.endsWith('Roman') && count > 0 && count < 40)
    return cased('X'.repeat(count / 10) + (ROMAN_ONES[count % 10] ?? ''));
  return format === 'none' ? '' : String(count);
}

const byLevel = (elements: XmlElement[]) =>
  new Map(elements.map((element) => [Number(attributeOf(element, 'ilvl')), element]));

interface Definition {
  levels: Map<number, XmlElement>;
  /** The list style that holds its levels instead. */
  linkedStyle: string | undefined;
  /** Lists with one definition share their counts. */
  counts: number[];
}

/** Word stores no automatic number or letter: it counts them as it lays out the page. */
export class ListLabels {
  private readonly definitions = new Map<string | undefined, Definition>();
  private readonly lists = new Map<string | undefined, { definition?: string; overrides: Map<number, XmlElement> }>();
  private readonly begun = new Set<XmlElement>();

  constructor(private readonly styles: Styles) {}

  add(element: XmlElement): void {
    if (element.name === 'abstractNum') {
      const [levels, linkedStyle] = [byLevel(elementsOf(element, 'lvl')), valueOf(element, 'numStyleLink')];
      this.definitions.set(attributeOf(element, 'abstractNumId'), { levels, linkedStyle, counts: [] });
    } else if (element.name === 'num') {
      const overrides = byLevel(elementsOf(element, 'lvlOverride'));
      this.lists.set(attributeOf(element, 'numId'), { definition: valueOf(element, 'abstractNumId'), overrides });
    }
  }

  /** Counts a paragraph with these properties, and gives what stands before it. */
  next(properties: XmlElement | undefined): string {
    const style = valueOf(properties, 'pStyle');
    const layers = [properties, ...this.styles.inherited(style, 'pPr')];
    const setting = (name: string) => layers.map((layer) => valueOf(layer, 'numPr', name)).find(Boolean);
    const id = setting('numId');
    const list = id === undefined ? undefined : this.lists.get(id);
    const definition = list && this.definitionOf(list.definition);
    if (!list || !definition) return '';

    const { levels, counts } = definition;
    const levelAt = (depth: number) => childOf(list.overrides.get(depth), 'lvl') ?? levels.get(depth);
    const startAt = (depth: number) =>
      Number(valueOf(list.overrides.get(depth), 'startOverride') ?? valueOf(levelAt(depth), 'start') ?? 1);
    const styledDepth = () =>
      Array.from({ length: LEVELS }).findIndex((_, at) => style && valueOf(levelAt(at), 'pStyle') === style);
    const depth = Math.min(LEVELS - 1, Math.max(0, Math.trunc(Number(setting('ilvl') ?? styledDepth())) || 0));

    const override = list.overrides.get(depth);
    const restarts =
      override !== undefined && !this.begun.has(override) && childOf(override, 'startOverride') !== undefined;
    if (override) this.begun.add(override);
    const previous = restarts ? undefined : counts[depth];
    counts.length = depth;
    counts[depth] = previous === undefined ? startAt(depth) : previous + 1;

    if (valueOf(levelAt(depth), 'numFmt') === 'bullet') return '•';
    return (valueOf(levelAt(depth), 'lvlText') ?? '').slice(0, 40).replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return written(counts[at] ?? startAt(at), formatOf(levelAt(at)));
    });
  }

  private definitionOf(id: string | undefined): Definition | undefined {
    const definition = this.definitions.get(id);
    if (!definition?.linkedStyle) return definition;
    const [linked] = this.styles.inherited(definition.linkedStyle, 'pPr');
    return this.definitions.get(this.lists.get(valueOf(linked, 'numPr', 'numId'))?.definition);
  }
}

/** A format that old versions of Word lack, such as the Turkish alphabet, comes with a sample of itself. */
function formatOf(level: XmlElement | undefined): string | undefined {
  const sample = attributeOf(childOf(level, 'AlternateContent', 'Choice', 'numFmt'), 'format') ?? '';
  if (/^a/i.test(sample)) return sample.startsWith('A') ? 'upperLetter' : 'lowerLetter';
  return valueOf(level, 'numFmt');
}
