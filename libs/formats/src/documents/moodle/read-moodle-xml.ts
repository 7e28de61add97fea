import { error, warning } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import { encodeUtf8 } from '../../text/encoding';
import type { QuestionDocument } from '../document';
import { DocumentBuilder, leftOut, type Reading } from '../document-builder';
import { lineCounter } from '../line-counter';
import { fromBase64 } from '../pictures';
import { childOf, eachElement, elementsOf, textOf, type XmlElement } from '../xml-tree';
import { readMoodleQuestion, type MoodleAnswer } from './moodle-question';
import { categoryTags, readMoodleText, type MoodleText, type TextFormat } from './moodle-text';

const FORMATS = new Map<string, TextFormat>([
  ['html', 'html'],
  ['moodle_auto_format', 'moodle'],
  ['markdown', 'markdown'],
  ['plain_text', 'plain'],
]);

const TYPE_FAMILIES = new Map([
  ['match', 'matching'],
  ['randomsamatch', 'matching'],
  ['multianswer', 'cloze'],
  ['calculatedsimple', 'calculated'],
  ['calculatedmulti', 'calculated'],
  ['ddimageortext', 'ddwtos'],
  ['ddmarker', 'ddwtos'],
  ['multichoiceset', 'multichoice'],
  ['oumultiresponse', 'multichoice'],
]);

/** A CDATA section that was left open ends with its question, and does not swallow the rest. */
const LANDMARK =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|(?=<\/question>)|$)|<question[\s>]|<\/question\s*>|<\/quiz\s*>/g;
const CDATA = /<!\[CDATA\[[^]*?(?:\]\]>|$)/g;
const OWN_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)[\w.-]{1,40};/;
const NOT_IN_XML = /[^\P{Cc}\t\n]/gu;

/** HTML that was written into the XML without being escaped. */
function markupOf(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  const attributes = Object.entries(node.attributes).map(([name, value = '']) => ` ${name}="${value}"`);
  return `<${node.name}${attributes.join('')}>${node.children.map(markupOf).join('')}</${node.name}>`;
}

function textIn(element: XmlElement | undefined, format: TextFormat): MoodleText {
  const source = childOf(element, 'text')?.children.map(markupOf).join('') ?? '';
  const files = elementsOf(element, 'file').map(
    (file) => [file.attributes['name'] ?? '', fromBase64(textOf(file))] as const,
  );
  return readMoodleText(source, format, new Map(files));
}

const formatOf = (element: XmlElement | undefined, usual: TextFormat) =>
  FORMATS.get(element?.attributes['format'] ?? '') ?? usual;

function readQuestion(element: XmlElement, category: string[]): Reading {
  const written = element.attributes['type'] ?? '';
  const type = TYPE_FAMILIES.get(written) ?? written;
  const value = (...path: string[]) => textOf(childOf(element, ...path)).trim();
  const isOff = (name: string) => /^(0|false)$/i.test(value(name));
  const format = formatOf(childOf(element, 'questiontext'), 'html');
  const formatted = (part?: XmlElement) => textIn(part, formatOf(part, format));

  const answers = elementsOf(element, 'answer').map((answer): MoodleAnswer => {
    // What a pupil types is compared as it stands, so it is no markup.
    const { text, pictures } = type === 'shortanswer' ? textIn(answer, 'plain') : formatted(answer);
    const weight = Number.parseFloat(answer.attributes['fraction'] ?? '') || 0;
    const feedback = formatted(childOf(answer, 'feedback')).text;
    return { text, pictures, weight, feedback, tolerance: textOf(childOf(answer, 'tolerance')) };
  });
  const prompt = formatted(childOf(element, 'questiontext'));
  // Moodle 1.9 kept a question's picture beside its text.
  if (value('image_base64')) prompt.pictures.push({ alt: '', bytes: fromBase64(value('image_base64')) });
  else if (value('image')) prompt.pictures.push({ alt: '', link: value('image') });

  const reading = readMoodleQuestion({
    type,
    prompt,
    answers,
    generalFeedback: formatted(childOf(element, 'generalfeedback')).text,
    tags: [...category, ...elementsOf(childOf(element, 'tags'), 'tag').map((tag) => textOf(tag).trim())],
    isSingle: written === 'multichoice' && !isOff('single'),
    keepOrder: isOff('shuffleanswers') || undefined,
  });
  const unit = value('units', 'unit', 'unit_name');
  if (type === 'numerical' && unit) reading.problems?.push(warning('unit-ignored', { text: excerpt(unit) }));
  if (type === 'shortanswer' && value('usecase') === '1') reading.problems?.push(warning('case-ignored'));
  return reading;
}

/** Each question is parsed alone: damage costs only that one, and no document type is ever seen by the parser. */
function parsed(xml: string): XmlElement | undefined {
  let question: XmlElement | undefined;
  try {
    // The encoding is sniffed from the first chunk, and an empty one means UTF-8 at no cost.
    eachElement([new Uint8Array(), encodeUtf8(xml.replace(NOT_IN_XML, ' '))], 0, (element) => (question = element));
    return question;
  } catch {
    return undefined;
  }
}

function damaged(xml: string): Reading {
  const entity = OWN_ENTITY.exec(xml.replace(CDATA, ''))?.[0];
  return leftOut('', entity ? error('xml-entity', { text: entity }) : error('broken-question'));
}

export const isMoodleXml = (source: string): boolean => /^\s*<[?!q]/.test(source) && /<quiz[\s>/]/.test(source);

export function readMoodleXml(source: string): QuestionDocument {
  const builder = new DocumentBuilder();
  const lineAt = lineCounter(source);
  let category: string[] = [];
  let start: number | undefined;
  let isWhole = /<quiz\s*\/>/.test(source);

  const take = (end: number) => {
    if (start === undefined) return;
    const xml = source.slice(start, end);
    const element = parsed(xml);
    if (element?.attributes['type'] === 'category')
      category = categoryTags(textOf(childOf(element, 'category')).trim());
    else builder.add(lineAt(start), element ? readQuestion(element, category) : damaged(xml));
    start = undefined;
  };

  for (const { 0: mark, index } of source.matchAll(LANDMARK)) {
    if (mark.startsWith('<!')) continue;
    take(mark.startsWith('</question') ? index + mark.length : index);
    if (mark.startsWith('<question')) start = index;
    isWhole = mark.startsWith('</quiz');
  }
  if (!isWhole) builder.report(error('cut-short', undefined, { row: lineAt(start ?? source.trimEnd().length) }));
  return builder.finish('moodle-xml');
}
