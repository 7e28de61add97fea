import { childOf, elementsOf, type XmlElement } from '../xml-tree';
import type { Styles } from './styles';
import { attributeOf, valueOf } from './word-xml';

const DEPTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MAX_PATTERN_LENGTH = 40;
const ROMAN_ONES = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

function written(count: number, format = 'decimal'): string {
  const cased = (text: string) => (format.startsWith('upper') ? text : text.toLowerCase());
  if (format.endsWith('Letter') && count > 0) return cased(String.fromCharCode(65 + ((count - 1) % 26)));
  if (format.endsWith('Roman') && count > 0 && count < 40)
    return cased('X'.repeat(count / 10) + (ROMAN_ONES[count % 10] ?? ''));
  return format === 'none' ? '' : String(count);
}

interface Level {
  start: number;
  format: string | undefined;
  /** Texts, and between them the levels whose counts are shown: `%1.%2)` is `['', '1', '.', '2', ')']`. */
  pattern: string[];
  /** The paragraph style that puts a paragraph on this level. */
  style: string | undefined;
}

interface Definition {
  levels: Map<number, Level>;
  /** The list style that holds its levels instead. */
  linkedStyle: string | undefined;
  /** Lists with one definition share their counts. */
  counts: number[];
}

interface List {
  definition: string | undefined;
  levels: Map<number, Level>;
  /** Where a level starts anew, until its first paragraph. */
  restarts: Map<number, number>;
}

function levelOf(element: XmlElement): Level {
  // A format that old versions of Word lack, such as the Turkish alphabet, comes with a sample of itself.
  const sample = attributeOf(childOf(element, 'AlternateContent', 'Choice', 'numFmt'), 'format') ?? '';
  const format = sample.startsWith('A')
    ? 'upperLetter'
    : sample.startsWith('a')
      ? 'lowerLetter'
      : valueOf(element, 'numFmt');
  const pattern = valueOf(element, 'lvlText')?.trim().slice(0, MAX_PATTERN_LENGTH) ?? '';
  const start = Number(valueOf(element, 'start') ?? 1);
  return {
    start,
    format,
    pattern: format === 'bullet' ? [pattern && '•'] : pattern.split(/%([1-9])/),
    style: valueOf(element, 'pStyle'),
  };
}

const depthOf = (element: XmlElement) => Number(attributeOf(element, 'ilvl'));
const levelsOf = (elements: XmlElement[]) => new Map(elements.map((element) => [depthOf(element), levelOf(element)]));

/** Word stores no automatic number or letter: it counts them as it lays out the page. */
export class ListLabels {
  private readonly definitions = new Map<string | undefined, Definition>();
  private readonly lists = new Map<string | undefined, List>();

  constructor(private readonly styles: Styles) {}

  add(element: XmlElement): void {
    if (element.name === 'abstractNum') {
      const [levels, linkedStyle] = [levelsOf(elementsOf(element, 'lvl')), valueOf(element, 'numStyleLink')];
      this.definitions.set(attributeOf(element, 'abstractNumId'), { levels, linkedStyle, counts: [] });
    } else if (element.name === 'num') {
      const overrides = elementsOf(element, 'lvlOverride');
      const restarting = overrides.filter((override) => childOf(override, 'startOverride'));
      this.lists.set(attributeOf(element, 'numId'), {
        definition: valueOf(element, 'abstractNumId'),
        levels: levelsOf(overrides.flatMap((override) => elementsOf(override, 'lvl'))),
        restarts: new Map(
          restarting.map((override) => [depthOf(override), Number(valueOf(override, 'startOverride'))]),
        ),
      });
    }
  }

  /** Counts a paragraph, and gives what stands before it. */
  next(properties: XmlElement | undefined, style: string | undefined): string {
    const { id, level } = this.styles.listOf(properties, style);
    const list = id === undefined ? undefined : this.lists.get(id);
    const definition = list && this.definitionOf(list);
    if (!list || !definition) return '';

    const { levels, counts } = definition;
    const levelAt = (depth: number) => list.levels.get(depth) ?? levels.get(depth);
    const isHere = (depth: number) =>
      level === undefined ? style && levelAt(depth)?.style === style : depth === Number(level);
    const depth = DEPTHS.find(isHere) ?? 0;
    const previous = counts[depth];
    counts.length = depth;
    counts[depth] = list.restarts.get(depth) ?? (previous === undefined ? (levelAt(depth)?.start ?? 1) : previous + 1);
    list.restarts.delete(depth);

    const countAt = (at: number) => written(counts[at] ?? levelAt(at)?.start ?? 1, levelAt(at)?.format);
    return (
      levelAt(depth)
        ?.pattern.map((part, at) => (at % 2 === 0 ? part : countAt(Number(part) - 1)))
        .join('') ?? ''
    );
  }

  private definitionOf(list: List): Definition | undefined {
    const definition = this.definitions.get(list.definition);
    if (!definition?.linkedStyle) return definition;
    return this.definitions.get(this.lists.get(this.styles.listOf(undefined, definition.linkedStyle).id)?.definition);
  }
}
