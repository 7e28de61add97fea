// Anki's text export, as the "Text Files" chapter of its manual describes it.
import { cleanLine } from '@teneffus/questions';
import { readHtml } from '../documents/markup/html';
import { MAX_COLUMNS } from '../limits';
import type { AnkiDeck, Row } from '../table/workbook';
import { detectDelimiter } from './delimiter';
import { withoutFences } from './markdown';
import { splitRecords } from './records';

const SAMPLE_CHARACTERS = 65_536;
const HEADER = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column) ?:(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' }),
);
const SOUND = /\[sound:[^[\]]{1,300}\]|\[anki:play:[^[\]]{1,20}\]/g;
/** Exports from before 2022 have no header, but nothing else writes these in a file of tabs. */
const TELLS = /\[sound:[^[\]]{1,300}\]|\{\{c1::|\t"<img src=""/;
/** So does a first line of two or three fields with what Anki's editor leaves in a text. No header has that. */
const EDITED_NOTE = /^(?=.*(\S<br ?\/?>\S|\S&nbsp;|<\/div><div>))[^\t\n]+(\t[^\t\n]*){1,2}(\n|$)/;
const MARKUP = /<(br|div|span|img|b|i|u)\b|&(nbsp|amp|lt|gt);/i;
const MATHS_MARKS: [RegExp, string][] = [
  [/\[\${1,2}\]|<anki-mathjax[^<>]{0,50}>/g, '\\('],
  [/\[\/\${1,2}\]|<\/anki-mathjax>/g, '\\)'],
];

/** The `#key:value` lines among the comments at the top, and how many lines those take. */
function readHeader(sample: string) {
  const lines = sample.split(/\r\n|\r|\n/).map((line) => line.replace(/^"(#.*)"(?=[\t,;]*$)/, '$1'));
  const end = lines.findIndex((line) => line.trim() !== '' && !line.startsWith('#'));
  const top = end < 0 ? lines : lines.slice(0, end);
  const settings = new Map<string, string>();
  let lastLine = 0;
  top.forEach((line, at) => {
    const [, key, value = ''] = HEADER.exec(line) ?? [];
    if (!key) return;
    settings.set(key.toLowerCase(), value);
    lastLine = at + 1;
  });
  return { settings, lastLine, body: lines.slice(top.length).join('\n') };
}

/** A spreadsheet that saved the file has padded each line with its separator. */
const unpadded = (value = '') =>
  value
    .split(/[\t,;]/, 1)
    .join('')
    .trim();

function separatorOf(value: string | undefined, body: string): string {
  const named = SEPARATORS.get(unpadded(value).toLowerCase());
  const declared = named ?? (value?.trim() || value)?.[0];
  // A spreadsheet may have saved it with another separator, and left the header as it was.
  return declared && body.includes(declared) ? declared : detectDelimiter(body).delimiter;
}

function readNote(number: number, fields: string[], isHtml: boolean): Row {
  const row: Row = { number, cells: [] };
  row.cells = fields.map((field, column) => {
    const silent = field.replace(SOUND, '');
    const source = MATHS_MARKS.reduce((text, [mark, ours]) => text.replace(mark, ours), silent);
    const { text, images, hasMedia } = isHtml
      ? readHtml(source, { keepsLines: true })
      : { text: source, images: [], hasMedia: false };
    if (images[0]) (row.pictures ??= {})[column] = images[0].source;
    if (images[0] || hasMedia || silent !== field) (row.marks ??= {})[column] = images[0] ? 'picture' : 'sound';
    return text.trim();
  });
  return row;
}

export function readAnki(source: string): { deck: AnkiDeck; rows: Iterable<Row> } | undefined {
  const text = withoutFences(source);
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const { settings, lastLine, body } = readHeader(sample);
  if (settings.size === 0 && !(/^[^\r\n]*\t/.test(body) && (TELLS.test(body) || EDITED_NOTE.test(body))))
    return undefined;

  const separator = settings.size === 0 ? '\t' : separatorOf(settings.get('separator'), body);
  const isHtml = settings.has('html') ? unpadded(settings.get('html')).toLowerCase() === 'true' : MARKUP.test(body);
  const columnOf = (name: string) => {
    const number = Number(unpadded(settings.get(`${name} column`)));
    return Number.isInteger(number) && number > 0 && number <= MAX_COLUMNS ? [number - 1] : [];
  };
  const [names] = splitRecords(settings.get('columns') ?? '', separator, MAX_COLUMNS);

  function* rows(): Generator<Row> {
    for (const { line, fields } of splitRecords(text, separator, MAX_COLUMNS)) {
      // An id may begin with the comment mark too.
      const isNote = fields.length > 1 && columnOf('guid')[0] === 0;
      const isComment = !isNote && fields[0]?.quoted === false && fields[0].text.startsWith('#');
      if (line <= lastLine || isComment || fields.every((field) => field.text === '')) continue;
      yield readNote(
        line,
        fields.map((field) => field.text),
        isHtml,
      );
    }
  }

  return {
    deck: {
      tool: 'anki',
      names: names?.fields.map((field) => field.text) ?? [],
      tags: cleanLine(unpadded(settings.get('tags')))
        .split(' ')
        .filter(Boolean),
      tagColumn: columnOf('tags')[0] ?? null,
      ownColumns: ['guid', 'notetype', 'deck'].flatMap(columnOf),
    },
    rows: rows(),
  };
}
