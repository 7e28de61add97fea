import { childOf, type XmlElement } from '../xml-tree';

/** By its name without the prefix, which is `w:` only by custom. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  if (!element) return undefined;
  const { attributes } = element;
  return attributes[
    Object.keys(attributes).find((key) => key.endsWith(name) && key.at(-name.length - 1) === ':') ?? name
  ];
}

/** Word keeps a setting as the `val` of a child. */
export function valueOf(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return attributeOf(childOf(parent, ...path), 'val');
}
