import { Refusal } from '../../problems/problem';
import { decodeAs } from '../../text/encoding';
import { Zip } from '../../xlsx/zip';
import type { QuestionDocument } from '../document';
import type { FoundPicture } from '../document-builder';
import type { Line } from '../typed/line';
import { readTypedLines } from '../typed/read-typed-test';
import { eachElement, type XmlElement } from '../xml-tree';
import { BodyReader } from './body-reader';
import { ListLabels } from './list-labels';
import { Styles } from './styles';

const MAIN_PART = /^word\/document\d*\.xml$/;

const MAX_PATH_LENGTH = 500;

function concatenated(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

function eachIn(zip: Zip, path: string, take: (element: XmlElement) => void): void {
  if (zip.has(path)) eachElement(zip.read(path), 1, take);
}

function pictureFinder(zip: Zip, mainPart: string): (relationshipId: string, alt: string) => FoundPicture {
  const targets = new Map<string | undefined, string | undefined>();
  eachIn(zip, `${mainPart.replace('/', '/_rels/')}.rels`, ({ attributes }) =>
    targets.set(attributes['Id'], attributes['Target']?.slice(0, MAX_PATH_LENGTH)),
  );
  const read = new Map<string, Uint8Array>();
  return (id, alt) => {
    const target = targets.get(id) ?? '';
    const path = (/^(\.\.)?\//.test(target) ? target.replace(/^\.*\//, '') : `word/${target}`).toLowerCase();
    if (!zip.has(path)) return { alt, link: target };
    const bytes = read.get(path) ?? pictureBytes(zip, path);
    read.set(path, bytes);
    return { alt, bytes };
  };
}

/** No bytes for a damaged picture, which costs only itself. */
function pictureBytes(zip: Zip, path: string): Uint8Array {
  try {
    return concatenated(zip.read(path));
  } catch (cause) {
    if (isOverLimit(cause)) throw cause;
    return new Uint8Array();
  }
}

const isOverLimit = (cause: unknown) => cause instanceof Refusal && cause.problem.code !== 'damaged-file';

function linesOf(zip: Zip, mainPart: string): Line[] {
  const styles = new Styles();
  const labels = new ListLabels(styles);
  eachIn(zip, 'word/styles.xml', (element) => styles.add(element));
  eachIn(zip, 'word/numbering.xml', (element) => labels.add(element));
  const body = new BodyReader(styles, labels, pictureFinder(zip, mainPart));
  eachElement(zip.read(mainPart), 2, (block) => body.add(block));
  return body.lines.all;
}

/** Null for a zip that is no Word document, or one with nothing in it. */
function readLines(bytes: Uint8Array): Line[] | null {
  try {
    const zip = new Zip(bytes);
    const mainPart = zip.names.find((name) => MAIN_PART.test(name));
    const lines = mainPart ? linesOf(zip, mainPart) : [];
    return lines.length > 0 ? lines : null;
  } catch (cause) {
    // The directory may be what is damaged, but each part also has its name in front of it.
    if (!decodeAs('utf-8', bytes).includes('word/document')) return null;
    throw isOverLimit(cause) ? cause : new Refusal('damaged-document');
  }
}

export function readDocx(bytes: Uint8Array): QuestionDocument | null {
  const lines = readLines(bytes);
  if (!lines) return null;
  const document = readTypedLines(lines);
  if (!document) throw new Refusal('no-test-found');
  return document;
}
