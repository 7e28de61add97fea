import {
  guessLanguage,
  IMPORT_KINDS,
  ImportDraft,
  MAX_ROWS,
  PREVIEW_PAGE_SIZE,
  readPastedText,
  readWorkbook,
} from '..';
import { rowsXml, xlsxOf } from '../testing/workbooks';

const draftOf = (...lines) => new ImportDraft(IMPORT_KINDS.questions(), readPastedText(lines.join('\n')));
const words = (draft) => draft.items().map(({ answers }) => answers[0]);
const table = (draft) => draft.preview().rows.map((row) => [row.number, row.state, ...row.cells.map((c) => c.text)]);

describe('an import draft', () => {
  it('shows each row as it will be imported, with its problems at their cells', () => {
    const draft = draftOf('İpucu;Kelime;Etiket', 'Kışın   yağar;kar;hava', ';yel', 'Deniz kıyısı;deniz');
    const { rows, counts } = draft.preview();
    expect(table(draft)).toEqual([
      [2, 'imported', 'kar', 'Kışın yağar'],
      [3, 'left-out', 'yel', ''],
      [4, 'imported', 'deniz', 'Deniz kıyısı'],
    ]);
    expect(rows.map(({ cells }) => cells[1].severity)).toEqual([null, 'error', 'warning']);
    expect(rows[0].extras).toEqual(['# hava']);
    expect(rows[1].problems).toMatchObject([{ code: 'missing-prompt', row: 3, column: 'İpucu' }]);
    expect(counts).toEqual({ imported: 2, errors: 1, warnings: 1 });
  });

  it('swaps two fields when one takes the other’s column, and keeps that under a new header', () => {
    const draft = draftOf('Kelime;İpucu', 'kar;Kışın yağar');
    draft.apply({ type: 'column', field: 'word', column: 1 });
    expect(draft.items()).toEqual([{ type: 'text', prompt: 'kar', answers: ['Kışın yağar'] }]);
    draft.apply({ type: 'header', row: null });
    expect(words(draft)).toEqual(['İpucu', 'Kışın yağar']);
  });

  it('does not turn the columns round when she marks a title as the header', () => {
    const draft = draftOf('kış: hayvanlar', 'ayı: brown bear', 'kurt: grey wolf');
    draft.apply({ type: 'header', row: 1 });
    expect(words(draft)).toEqual(['ayı', 'kurt']);
  });

  it('keeps a mended row in view among the problems', () => {
    const draft = draftOf('Kelime;İpucu', 'kar;Kışın yağar', 'yel');
    draft.apply({ type: 'filter', problemsOnly: true });
    draft.apply({ type: 'cell', row: 3, column: 1, text: ' Eser ' });
    expect(table(draft)).toEqual([[3, 'imported', 'yel', 'Eser']]);
    expect(words(draft)).toEqual(['kar', 'yel']);
  });

  it('offers a cell outside the chosen columns when it has a problem', () => {
    const draft = draftOf('Kelime;İpucu', 'kar;Kışın yağar;beyazdır', 'yel;Eser', 'sel;Taşar');
    expect(draft.preview().rows[0].otherCells).toEqual([
      { column: 2, name: 'C', text: 'beyazdır', severity: 'warning' },
    ]);
  });

  it('leaves a row out and brings it back', () => {
    const draft = draftOf('Kelime;İpucu', 'kar;Kışın yağar', 'kar;Kışın yağar');
    draft.apply({ type: 'row', row: 2, removed: true });
    expect(draft.preview()).toMatchObject({ counts: { imported: 1, warnings: 0 }, rows: [{ state: 'removed' }, {}] });
    draft.apply({ type: 'row', row: 2, removed: false });
    expect(draft.preview().counts).toMatchObject({ imported: 2, warnings: 1 });
  });

  it('lets clues be typed beside a list of bare words', () => {
    const draft = draftOf('kar', 'yel');
    expect(draft.preview()).toMatchObject({ problems: [{ code: 'columns-not-found' }], rowCount: 2 });
    draft.apply({ type: 'column', field: 'word', column: 0 });
    draft.apply({ type: 'column', field: 'clue', column: 1 });
    draft.apply({ type: 'cell', row: 1, column: 1, text: 'Kışın yağar' });
    expect(table(draft)).toEqual([
      [1, 'imported', 'kar', 'Kışın yağar'],
      [2, 'left-out', 'yel', ''],
    ]);
  });

  it('keeps each sheet’s corrections while another is shown', () => {
    const sheet = (name, ...rows) => ({ name, xml: rowsXml([['Kelime', 'İpucu'], ...rows]) });
    const bytes = xlsxOf([
      sheet('Kış', ['kar', 'Yağar'], ['buz', 'Donar']),
      { xml: '' },
      sheet('Yaz', ['kum', 'Isınır']),
    ]);
    const draft = new ImportDraft(IMPORT_KINDS.questions(), readWorkbook(bytes));
    expect(draft.preview()).toMatchObject({
      sheets: [{ index: 0 }, { index: 2 }],
      problems: [{ code: 'other-sheets' }],
    });
    draft.apply({ type: 'cell', row: 2, column: 0, text: 'dolu' });
    draft.apply({ type: 'sheet', index: 2 });
    expect(words(draft)).toEqual(['kum']);
    draft.apply({ type: 'sheet', index: 0 });
    expect(words(draft)).toEqual(['dolu', 'buz']);
  });

  it('previews the longest list a page at a time, and imports all of it', () => {
    const draft = draftOf('Kelime;İpucu', ...Array.from({ length: MAX_ROWS }, (_, at) => `söz${at};İpucu ${at}`));
    draft.apply({ type: 'page', page: MAX_ROWS });
    const { rows, rowCount } = draft.preview();
    expect([rows.length, rows.at(-1).number, rowCount]).toEqual([PREVIEW_PAGE_SIZE, MAX_ROWS + 1, MAX_ROWS]);
    expect(draft.items()).toHaveLength(MAX_ROWS);
  });
});

describe('guessLanguage', () => {
  it.each([
    ['iğne kedi saat tren', 'tr'],
    ['wire island sheep apple', 'en'],
    ['kedi kalem masa elma sandalye tost', undefined],
    ['', undefined],
  ])('takes “%s” for %s', (list, language) => {
    expect(guessLanguage(list.split(' ').map((word) => ({ type: 'text', prompt: '', answers: [word] })))).toBe(
      language,
    );
  });
});
