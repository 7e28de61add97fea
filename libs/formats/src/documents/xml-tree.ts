import { Refusal } from '../problems/problem';
import { visitXml, type Attributes } from '../xlsx/xml';

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
}

/** Each takes some hundred bytes of memory, and only four of a file. */
const MAX_ELEMENTS = 2_000_000;

export const elementsOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  parent?.children.filter(
    (child): child is XmlElement => typeof child !== 'string' && (name === undefined || child.name === name),
  ) ?? [];

function firstNamed({ children }: XmlElement, name: string): XmlElement | undefined {
  for (const child of children) if (typeof child !== 'string' && child.name === name) return child;
  return undefined;
}

/** The first element down a path of names. */
export function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) element &&= firstNamed(element, name);
  return element;
}

export function textOf(element: XmlElement | undefined): string {
  return element?.children.map((child) => (typeof child === 'string' ? child : textOf(child))).join('') ?? '';
}

/** Hands over each element at a depth (the root's is 0) as soon as it is whole, so that only one is in memory. */
export function eachElement(chunks: readonly Uint8Array[], depth: number, take: (element: XmlElement) => void): void {
  const open: XmlElement[] = [];
  let held = 0;
  visitXml(chunks, {
    open(name, attributes) {
      held = open.length > depth ? held + 1 : 0;
      if (held > MAX_ELEMENTS) throw new Refusal('part-too-large');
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
