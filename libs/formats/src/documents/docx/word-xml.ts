import { childOf, type XmlElement } from '../xml-tree';

/** By its name without the prefix, which is `w:` only by custom. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {};
  return attributes[`w:${name}`] ?? attributes[Object.keys(attributes).find((key) => key.endsWith(`:${name}`)) ?? name];
}

/** Word keeps a setting as the `val` of a child. */
export function valueOf(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  const element = childOf(parent, ...path);
  return element && attributeOf(element, 'val');
}

/** Undefined when the switch is not mentioned, and so is inherited. */
export function isOn(properties: XmlElement | undefined, name: string): boolean | undefined {
  return childOf(properties, name) && !/^(0|false|off|none)$/.test(valueOf(properties, name) ?? '');
}
