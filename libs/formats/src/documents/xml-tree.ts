import { visitXml, type Attributes } from '../xlsx/xml';

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
}

export const elementsOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  parent?.children.filter(
    (child): child is XmlElement => typeof child !== 'string' && (name === undefined || child.name === name),
  ) ?? [];

/** The first element down a path of names. */
export function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) {
    element = element?.children.find((child): child is XmlElement => typeof child !== 'string' && child.name === name);
  }
  return element;
}

export function textOf(element: XmlElement | undefined): string {
  return element?.children.map((child) => (typeof child === 'string' ? child : textOf(child))).join('') ?? '';
}

/** Hands over each element at a depth (the root's is 0) as soon as it is whole, so that only one is in memory. */
export function eachElement(chunks: readonly Uint8Array[], depth: number, take: (element: XmlElement) => void): void {
  const open: XmlElement[] = [];
  visitXml(chunks, {
    open(name, attributes) {
      const element = { name, attributes, children: [] };
      if (open.length > depth) open.at(-1)?.children.push(element);
      open.push(element);
    },
    text(text) {
      if (open.length > depth) open.at(-1)?.children.push(text);
    },
    close() {
      const element = open.pop();
      if (element && open.length === depth) take(element);
    },
  });
}
