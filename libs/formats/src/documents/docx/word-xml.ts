import { childOf, type XmlElement } from '../xml-tree';

/** By its name without the prefix, which is `w:` only by custom. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  for (const key in element?.attributes) {
    if (key.endsWith(name) && (key.at(-name.length - 1) ?? ':') === ':') return element.attributes[key];
  }
  return undefined;
}

/** Word keeps a setting as the `val` of a child. */
export function valueOf(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return attributeOf(childOf(parent, ...path), 'val');
}
