// Our own file: a set with everything in it.
import { LANGUAGES, QUESTION_TYPES, SUBJECTS, type QuestionContent } from '@teneffus/questions';
import type { SetWriter, WrittenSet } from '../../export/set-writer';
import { error, Refusal } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import { encodeUtf8 } from '../../text/encoding';
import type { QuestionDocument, SetFacts } from '../document';
import { DocumentBuilder, leftOut, type Reading } from '../document-builder';
import { fromBase64, toBase64 } from '../pictures';
import { sizeLoss } from '../size-loss';
import { asObject, type JsonObject } from './json-outline';

export const SET_FORMAT = 'teneffus-set';
const VERSION = 1;

type Check = (value: unknown) => boolean;

const isText = (value: unknown) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isTexts: Check = (value) => Array.isArray(value) && value.every(isText);
const oneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);

const FACTS: Record<keyof SetFacts, Check> = {
  title: isText,
  language: oneOf(LANGUAGES),
  grade: oneOf([null, ...Array.from({ length: 12 }, (_, at) => at + 1)]),
  subject: oneOf([null, ...SUBJECTS]),
  forgivesLetters: isFlag,
  forgivesSlip: isFlag,
};

const FIELDS = Object.entries({
  type: oneOf(QUESTION_TYPES),
  prompt: isText,
  answers: isTexts,
  choices: optional(isTexts),
  keepOrder: optional(isFlag),
  tolerance: optional(isText),
  picture: optional((value) => isText(asObject(value)?.['id']) && isText(asObject(value)?.['alt'])),
  explanation: optional(isText),
  tags: optional(isTexts),
  seconds: optional(Number.isFinite),
} satisfies Record<keyof QuestionContent, Check>);

function readQuestion(item: unknown, pictures: Map<string, Uint8Array>): Reading {
  const fields = asObject(item);
  if (!fields) return leftOut('', error('broken-question'));
  const [bad] = FIELDS.find(([name, check]) => !check(fields[name])) ?? [];
  if (bad) {
    const { type, prompt } = fields;
    const isOtherType = bad === 'type' && isText(type);
    const problem = isOtherType
      ? error('unsupported-type', { text: excerpt(type) })
      : error('bad-field', { text: bad });
    return leftOut(isText(prompt) ? prompt : '', problem);
  }
  const { picture, ...question } = item as QuestionContent;
  if (!picture) return { question };
  const bytes = pictures.get(picture.id);
  return { question, pictures: [bytes ? { ...picture, bytes } : { alt: picture.alt, link: picture.id }] };
}

export function readSetFile(file: JsonObject, rows: number[] = []): QuestionDocument {
  const { version, questions } = file;
  if (typeof version === 'number' && version > VERSION) throw new Refusal('newer-version');
  if (version !== VERSION) throw new Refusal('bad-field', { text: 'version' });
  if (!Array.isArray(questions)) throw new Refusal('bad-field', { text: 'questions' });

  const pictures = new Map(
    Object.entries(asObject(file['pictures']) ?? {}).map(([id, data]) => [id, fromBase64(isText(data) ? data : '')]),
  );
  const builder = new DocumentBuilder();
  questions.forEach((item, at) => builder.add(rows[at] ?? 1, readQuestion(item, pictures)));
  const facts = Object.entries(FACTS).flatMap(([name, check]) =>
    check(file[name]) ? [[name, file[name]] as const] : [],
  );
  return builder.finish('teneffus', Object.fromEntries(facts));
}

function usedPictures({ questions, pictures }: WrittenSet): [string, Uint8Array][] {
  const ids = new Set(questions.map(({ picture }) => picture?.id));
  return [...pictures].filter(([id]) => ids.has(id));
}

/** A question to a line, so that a problem's row leads to it. */
function fileOf(set: WrittenSet, pictures: [id: string, base64: string][]): Uint8Array {
  const member = (name: string, value: unknown) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`;
  const block = (lines: string[]) => lines.map((line) => `\n    ${line}`).join(',') + (lines.length > 0 ? '\n  ' : '');
  const names = [...FIELDS.map(([name]) => name), 'id', 'alt'];
  const members = [
    member('format', SET_FORMAT),
    member('version', VERSION),
    ...Object.keys(FACTS).map((name) => member(name, set[name as keyof SetFacts])),
    `"questions": [${block(set.questions.map(({ id, ...question }) => JSON.stringify(question, names)))}]`,
    `"pictures": {${block(pictures.map(([id, base64]) => member(id, base64)))}}`,
  ];
  return encodeUtf8(`{\n  ${members.join(',\n  ')}\n}\n`);
}

export const JSON_WRITER: SetWriter = {
  extension: 'json',
  mediaType: 'application/json',
  holdsPictures: true,
  lossesOf(set) {
    const pictures = usedPictures(set);
    const base64Length = pictures.reduce((sum, [, { length }]) => sum + 4 * Math.ceil(length / 3), 0);
    return sizeLoss(
      fileOf(
        set,
        pictures.map(([id]) => [id, '']),
      ).length + base64Length,
    );
  },
  write: (set) =>
    fileOf(
      set,
      usedPictures(set).map(([id, bytes]) => [id, toBase64(bytes)]),
    ),
};
