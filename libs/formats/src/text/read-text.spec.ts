import { checkQuestions, parseClipboardGrid, readPastedText, readWorkbook } from '..';

const pairsOf = async (source) => {
  const { items, problems } = await checkQuestions(Buffer.from(source));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return items.map(({ answers, prompt }) => [answers[0], prompt]);
};

const LIST = [
  ['ığdır', 'Doğudaki küçük, şirin il'],
  ['ÇİÇEK', 'Saksıda açar, güzel kokar'],
  ['göl', 'Durgun, büyük su'],
];
const lines = (write) => LIST.map(([word, clue], at) => write(word, clue, at + 1)).join('\n');
const CSV = `Kelime;İpucu\n${lines((word, clue) => `${word};${clue}`)}`;

describe('encodings', () => {
  const TURKISH_BYTES = { ğ: 0xf0, ı: 0xfd, ş: 0xfe, İ: 0xdd };
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${CSV}`)],
    ['UTF-16LE', Buffer.from(CSV, 'utf16le')],
    ['UTF-16LE with a mark', Buffer.from(`\uFEFF${CSV}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(CSV, 'utf16le').swap16()],
    ['UTF-16BE with a mark', Buffer.from(`\uFEFF${CSV}`, 'utf16le').swap16()],
    ['Windows-1254', Buffer.from([...CSV].map((letter) => TURKISH_BYTES[letter] ?? letter.charCodeAt(0)))],
    ['decomposed accents', Buffer.from(CSV.normalize('NFD'))],
  ])('reads %s', async (_, bytes) => expect(await pairsOf(bytes)).toEqual(LIST));

  it('keeps UTF-8 with one bad byte, and names its row', async () => {
    const { items, problems } = await checkQuestions(Buffer.concat([Buffer.from(CSV), Buffer.from([0xc3])]));
    expect(items[0].answers).toEqual(['ığdır']);
    expect(problems).toMatchObject([{ code: 'garbled-text', row: 4 }]);
  });
});

describe('separators', () => {
  it.each([
    ['tabs', lines((word, clue) => `${word}\t${clue}`)],
    ['pipes, clue first', lines((word, clue) => `${clue} | ${word}`)],
    ['quoted commas', lines((word, clue) => `${word},"${clue}"`)],
    ['commas with unquoted commas', lines((word, clue) => `${word},${clue}`)],
    ['the same, clue first', `Soru,Cevap\n${lines((word, clue) => `${clue},${word}`)}`],
    ['spaced semicolons', lines((word, clue) => `${word}; ${clue}`)],
    ['spaced commas and quotes', lines((word, clue) => `"${word}", "${clue}"`)],
    ['colons', lines((word, clue) => `${word}: ${clue}`)],
    ['bare colons', lines((word, clue) => `${word}:${clue}`)],
    ['hyphens', lines((word, clue) => `${word} - ${clue}`)],
    ['bare hyphens', lines((word, clue) => `${word}-${clue}`)],
    ['dashes, clue first', lines((word, clue) => `${clue} – ${word}`)],
    ['equals signs', lines((word, clue) => `${word} = ${clue}`)],
    ['bare equals signs', lines((word, clue) => `${word}=${clue}`)],
    ['mixed separators', lines((word, clue, n) => `${word}${[': ', ' - ', '='][n - 1]}${clue}`)],
    ['a sep= line', `sep=^\n${lines((word, clue) => `${word}^${clue}`)}`],
    ['a numbered list', lines((word, clue, n) => `${n}. ${word}: ${clue}`)],
    ['numbers with hyphens', lines((word, clue, n) => `${n} - ${word} - ${clue}`)],
    ['numbers before a delimiter', lines((word, clue, n) => `${n}) ${word};${clue}`)],
    ["a word processor's numbers", lines((word, clue, n) => `${n}.\t${word}: ${clue}`)],
    ["a word processor's bullets", lines((word, clue) => `•\t${word} – ${clue}`)],
    ['a title over a typed list', `Ünite 3 Kelimeleri\n\n${lines((word, clue) => `- ${word}: ${clue}`)}`],
    ['bold words', lines((word, clue, n) => `${n}. **${word}:** ${clue}`)],
    ['a Markdown table', `| Kelime | İpucu |\n|---|:--|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`],
    ['a code fence', `\`\`\`csv\n${CSV}\n\`\`\`\n`],
    ['whole lines in quotes', lines((word, clue) => `"${word};${clue}"`)],
    ['old Mac line ends', CSV.replaceAll('\n', '\r')],
  ])('reads %s', async (_, text) => expect(await pairsOf(text)).toEqual(LIST));

  it('cuts a typed line once, beside the word', async () => {
    expect(await pairsOf('oran: Örnek: 1:2\nsaat: Şunu gösterir: zaman')).toEqual([
      ['oran', 'Örnek: 1:2'],
      ['saat', 'Şunu gösterir: zaman'],
    ]);
    expect(await pairsOf('kış - Mevsim: en soğuğu\nyaz - Mevsim: en sıcağı')).toEqual([
      ['kış', 'Mevsim: en soğuğu'],
      ['yaz', 'Mevsim: en sıcağı'],
    ]);
  });

  it('keeps a number that is half of the pair', async () => {
    expect(await pairsOf('1 - one\n2 - two\n3 - three')).toEqual([
      ['1', 'one'],
      ['2', 'two'],
      ['3', 'three'],
    ]);
  });

  it('keeps quotes that are not quoting, and the lines after them', () => {
    const { sheets } = readPastedText('"Ak" zıddı|kara\n"açık kalan|tırnak\n3" boru|inç');
    expect(sheets[0].rows.map(({ cells }) => cells[0])).toEqual(['"Ak" zıddı', '"açık kalan', '3" boru']);
  });

  it('numbers rows by the line on which they start', () => {
    const { sheets } = readWorkbook(Buffer.from('sep=;\r\na;"iki\r\nsatır"\r\n\r\n;\r\nb;c\r\n'));
    expect(sheets[0].rows).toEqual([
      { number: 2, cells: ['a', 'iki\nsatır'] },
      { number: 6, cells: ['b', 'c'] },
    ]);
  });
});

describe('parseClipboardGrid', () => {
  it.each([
    ['', []],
    ['a, b', [['a, b']]],
    ['a\t\r\n\r\n\tb\r\n', [['a', ''], [''], ['', 'b']]],
    ['"iki\nsatır ""x"""\t"a" b\n', [['iki\nsatır "x"', '"a" b']]],
  ])('splits %j', (text, grid) => expect(parseClipboardGrid(text)).toEqual(grid));
});
