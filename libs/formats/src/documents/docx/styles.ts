import { EMPHASIS } from '../typed/line';
import { childOf, type XmlElement } from '../xml-tree';
import { attributeOf, isOn, valueOf } from './word-xml';

/** Styles may be based on each other in a circle. */
const MAX_ANCESTORS = 10;

/** Text from a web page comes in many shades of near black, on near white. */
function isColourful(hex: string | undefined, usual: 'dark' | 'light'): boolean {
  const channels = /^[\da-f]{6}$/i.test(hex ?? '')
    ? (hex?.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16))
    : [];
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  return channels.length > 0 && (most - least > 40 || (usual === 'light' && most < 225));
}

export class Styles {
  private readonly byId = new Map<string, XmlElement>();

  add(element: XmlElement): void {
    if (element.name === 'style') this.byId.set(attributeOf(element, 'styleId') ?? '', element);
  }

  /** The run or paragraph properties of a style and of those that it is based on, the nearest first. */
  inherited(id: string | undefined, kind: 'rPr' | 'pPr'): XmlElement[] {
    const properties: XmlElement[] = [];
    let style = id === undefined ? undefined : this.byId.get(id);
    for (let count = 0; style && count < MAX_ANCESTORS; count++) {
      const own = childOf(style, kind);
      if (own) properties.push(own);
      style = this.byId.get(valueOf(style, 'basedOn') ?? '\0');
    }
    return properties;
  }

  /** How a run looks, by its own properties, its style and its paragraph's style. */
  lookOf(own: XmlElement | undefined, paragraphStyle: string | undefined) {
    const layers = [own, ...this.inherited(valueOf(own, 'rStyle'), 'rPr'), ...this.inherited(paragraphStyle, 'rPr')];
    const setting = (name: string) => layers.find((layer) => childOf(layer, name));
    const has = (name: string) => isOn(setting(name), name) ?? false;
    const isShaded = isColourful(attributeOf(childOf(setting('shd'), 'shd'), 'fill'), 'light');
    const emphasis =
      (has('b') ? EMPHASIS.bold : 0) +
      (has('u') ? EMPHASIS.underline : 0) +
      (isShaded || (has('highlight') && valueOf(setting('highlight'), 'highlight') !== 'white')
        ? EMPHASIS.highlight
        : 0) +
      (isColourful(valueOf(setting('color'), 'color'), 'dark') ? EMPHASIS.colour : 0);
    return { emphasis, isHidden: has('vanish'), position: valueOf(setting('vertAlign'), 'vertAlign') };
  }
}
