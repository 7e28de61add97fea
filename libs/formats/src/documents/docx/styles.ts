import { EMPHASIS } from '../typed/line';
import { childOf, elementsOf, type XmlElement } from '../xml-tree';
import { attributeOf, valueOf } from './word-xml';

/** Styles may be based on each other in a circle. */
const MAX_ANCESTORS = 10;

/** Text from a web page comes in many shades of near black, on near white. */
function isColourful(hex: string | undefined, usual: 'dark' | 'light'): boolean {
  if (hex?.length !== 6) return false;
  const channels = [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  return most - least > 40 || (usual === 'light' && most < 225);
}

const OFF = new Set(['0', 'false', 'off', 'none', 'white']);
const LOOK = new Set(['b', 'u', 'highlight', 'shd', 'color', 'vanish', 'vertAlign']);

/** The settings that matter to us, by Word's names for them. A switch that is on without a value is `''`. */
type Settings = Partial<Record<string, string>>;

function lookSettings(properties: XmlElement | undefined): Settings {
  const settings: Settings = {};
  for (const setting of elementsOf(properties)) {
    if (LOOK.has(setting.name))
      settings[setting.name] = attributeOf(setting, setting.name === 'shd' ? 'fill' : 'val') ?? '';
  }
  return settings;
}

function listSettings(properties: XmlElement | undefined): Settings {
  const settings: Settings = {};
  for (const setting of elementsOf(childOf(properties, 'numPr'))) {
    if (setting.name === 'numId' || setting.name === 'ilvl') settings[setting.name] = attributeOf(setting, 'val');
  }
  return settings;
}

export class Styles {
  private readonly byId = new Map<string, { basedOn: string | undefined; settings: Settings }>();

  add(element: XmlElement): void {
    const settings = { ...lookSettings(childOf(element, 'rPr')), ...listSettings(childOf(element, 'pPr')) };
    const id = attributeOf(element, 'styleId');
    if (id !== undefined) this.byId.set(id, { basedOn: valueOf(element, 'basedOn'), settings });
  }

  /** The list and the level that a paragraph is in, by its own properties or by its style. */
  listOf(properties: XmlElement | undefined, style: string | undefined) {
    const own = listSettings(properties);
    return { id: own['numId'] ?? this.setting(style, 'numId'), level: own['ilvl'] ?? this.setting(style, 'ilvl') };
  }

  /** How a run looks, by its own properties, its style and its paragraph's style. */
  lookOf(properties: XmlElement | undefined, paragraphStyle: string | undefined) {
    const [own, style] = [lookSettings(properties), valueOf(properties, 'rStyle')];
    const value = (name: string) => own[name] ?? this.setting(style, name) ?? this.setting(paragraphStyle, name);
    const has = (name: string) => !OFF.has(value(name) ?? 'off');
    const emphasis =
      (has('b') ? EMPHASIS.bold : 0) +
      (has('u') ? EMPHASIS.underline : 0) +
      (has('highlight') || isColourful(value('shd'), 'light') ? EMPHASIS.highlight : 0) +
      (isColourful(value('color'), 'dark') ? EMPHASIS.colour : 0);
    return { emphasis, isHidden: has('vanish'), position: value('vertAlign') };
  }

  private setting(id: string | undefined, name: string, ancestors = 0): string | undefined {
    const style = id === undefined || ancestors > MAX_ANCESTORS ? undefined : this.byId.get(id);
    return style && (style.settings[name] ?? this.setting(style.basedOn, name, ancestors + 1));
  }
}
