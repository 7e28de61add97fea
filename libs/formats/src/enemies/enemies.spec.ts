import { applyImport } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import fc from 'fast-check';
import {
  checkEnemies,
  describeProblem,
  ENEMY_COLUMNS,
  ImportDraft,
  IMPORT_KINDS,
  readPastedText,
  writeEnemiesCsv,
  writeEnemiesXlsx,
} from '..';
import { writeXlsx } from '../xlsx/write-xlsx';

const HEADER = ENEMY_COLUMNS.join(',');
const read = (...lines) => checkEnemies(new TextEncoder().encode(lines.join('\r\n')));
const inRows = ({ problems }) =>
  problems.filter(({ row }) => row).map(({ row, column, severity, code }) => `${row} ${column} ${severity} ${code}`);
const semicolons = (...rows) => read(HEADER.replaceAll(',', ';'), ...rows);

it.each([
  [',Ad,🐛,120,0.9,1,normal', 'enemy_id error missing-value'],
  ['1,Ad,🐛,120,0.9,1,normal', 'enemy_id error repeated-id'],
  ['2,,🐛,120,0.9,1,normal', 'enemy_name error missing-value'],
  [`2,${'a'.repeat(81)},🐛,120,0.9,1,normal`, 'enemy_name error text-too-long'],
  ['2,Ad,🐛,yüz,0.9,1,normal', 'base_hp error not-a-number'],
  ['2,Ad,🐛,Infinity,0.9,1,normal', 'base_hp error not-a-number'],
  ['2,Ad,🐛,0,0.9,1,normal', 'base_hp error not-positive'],
  ['2,Ad,🐛,1e9,0.9,1,normal', 'base_hp error number-too-large'],
  ['2,Ad,🐛,120,1.May,1,normal', 'base_damage_multiplier error number-became-date'],
  ['2,Ad,🐛,120,01.05.2026,1,normal', 'base_damage_multiplier error number-became-date'],
  ['2,Ad,🐛,120,0.9,1.5,normal', 'difficulty_level error level-out-of-range'],
  ['2,Ad,🐛,120,0.9,1,şef', 'enemy_type error unknown-type'],
  ['2,Ad,🐛,181,0.9,1,normal', 'base_hp warning hp-out-of-range'],
  ['2,Ad,🐛,120,1.01,1,normal', 'base_damage_multiplier warning multiplier-out-of-range'],
  ['2,Ad,🐛,400,0.9,1,BOSS', 'difficulty_level warning never-drawn'],
  ['2,Ad,🐛,120,7,11,normal', 'difficulty_level warning never-drawn'],
  ['2,Ad,??,120,0.9,1,normal', 'enemy_emoji warning emoji-lost'],
  ['2,Ad,🐛,120,0.9,1,normal,ates_topu', 'special_ability_id warning unknown-ability'],
])('names the place and the cause in %s', (row, expected) => {
  const report = read(HEADER, '1,İlk,🐌,130,0.85,1,normal,,', row);
  expect(inRows(report)).toEqual([`3 ${expected}`]);
  expect(report.items).toHaveLength(expected.includes('error') ? 1 : 2);
  for (const problem of report.problems) expect(describeProblem(problem, 'tr')).not.toMatch(/undefined|“”/);
});

it('reads a file with a space after every comma', () => {
  const lines = [HEADER, '1,Ad,🐛,120,0.9,1,normal,,', '2,Ad,🐛,120,0.9,1,normal,evasion,Kaçar'];
  expect(read(...lines.map((line) => line.replaceAll(',', ', ')))).toEqual(read(...lines));
});

it('reads such a file when one space is missing', () => {
  const line = '2,Ad,🐛,120,0.9,1,normal,evasion';
  const spaced = [HEADER, line].map((each) => each.replaceAll(',', ', '));
  expect(read(spaced[0], `${spaced[1]},"Kaçar, saklanır"`)).toEqual(read(HEADER, `${line},"Kaçar, saklanır"`));
});

it('names every mistake in a row at once', () => {
  expect(inRows(read(HEADER, ',,🐛,x,-1,0,y'))).toHaveLength(6);
});

it.each(['kaçar,saklanır,güler', 'kaçar, saklanır'])(
  'joins the unquoted "%s" back into the description, and warns',
  (text) => {
    const report = read(HEADER, `1,Ad,🐛,120,0.9,1,normal,evasion,${text}`);
    expect(report.items[0].abilityDescription).toBe(text);
    expect(inRows(report)).toEqual(['2 special_ability_description warning separator-joined']);
  },
);

it('reads a dot as thousands in a file with decimal commas, and by the column where no cell tells', () => {
  const numbers = ({ items }) => items.map(({ hp, multiplier }) => [hp, multiplier]);
  expect(numbers(semicolons('1;Ad;🐛;1.950;8,5;12;boss'))).toEqual([[1950, 8.5]]);
  expect(numbers(semicolons('1;Ad;🐛;1.950;8,125;12;boss'))).toEqual([[1950, 8.125]]);
  expect(numbers(read(HEADER, '1,Ad,🐛,"1,950",8.5,12,boss'))).toEqual([[1950, 8.5]]);
});

it('finds Turkish headers in any order under a title, and reads a table with none', () => {
  const expected = { id: '07', name: 'Kirpi', hp: 120, multiplier: 0.9, level: 1, type: 'normal', abilityId: null };
  expect(
    read('Düşmanlarımız', 'Tür;Seviye;Ad;Kimlik;Can;Hasar çarpanı;Emoji', 'Normal;1;Kirpi;07;120;0,9;🐛').items,
  ).toMatchObject([expected]);
  expect(read('07,Kirpi,🐛,120,0.9,1,normal').items).toMatchObject([expected]);
});

it('names the columns that are missing, and warns of layers without enemies', () => {
  expect(read('enemy_id,enemy_name,base_hp', '1,Ad,120').problems).toMatchObject([
    { code: 'columns-missing', params: { text: 'base_damage_multiplier, difficulty_level, enemy_type' } },
  ]);
  expect(read(HEADER, '1,Ad,🐛,120,0.9,1,normal').problems).toMatchObject([
    { code: 'layers-without-normal', severity: 'warning', params: { text: '2, 3, 4, 5, 6, 7, 8, 9, 10' } },
    { code: 'layers-without-boss', severity: 'warning' },
  ]);
});

it("takes a workbook's number as it is stored, whatever a text cell beside it suggests", () => {
  const rows = [ENEMY_COLUMNS, ['1', 'Ad', '🐛', 120, '0,9', 1, 'normal'], ['2', 'Ad', '🐛', 120, 1.125, 2, 'normal']];
  expect(checkEnemies(writeXlsx('s', rows)).items.map(({ multiplier }) => multiplier)).toEqual([0.9, 1.125]);
});

it("is mended in the preview, where the table's own abilities are known", () => {
  const abilities = [{ ...STARTER_TABLE.abilities[0], aliases: ['ates'] }];
  const draft = new ImportDraft(
    IMPORT_KINDS.enemies({ abilities }),
    readPastedText(`${HEADER}\n1,Ad,🐛,12O,0.9,1,normal,ates,`),
  );
  expect(draft.preview().counts).toEqual({ imported: 0, errors: 1, warnings: 0 });
  draft.apply({ type: 'cell', row: 2, column: 3, text: '120' });
  expect(draft.preview().counts).toEqual({ imported: 1, errors: 0, warnings: 0 });
});

describe.each([
  ['a Turkish CSV', (enemies) => writeEnemiesCsv(enemies, 'tr')],
  ['an English CSV', (enemies) => writeEnemiesCsv(enemies, 'en')],
  ['a workbook', writeEnemiesXlsx],
])('an export as %s', (_, write) => {
  it('of the starter table imports again unchanged, with no problem', () => {
    const { items, problems } = checkEnemies(write(STARTER_TABLE.enemies));
    expect([applyImport(STARTER_TABLE.enemies, items, 'replace'), problems]).toEqual([STARTER_TABLE.enemies, []]);
  });

  it('of awkward values imports again unchanged', () => {
    const text = fc.constantFrom('007', '=1+1', "'tırnak", 'a, b; "c"', '-', '1.5', 'İ|ı', '#1');
    const enemy = fc.record({
      name: text,
      emoji: fc.constantFrom('🏴‍☠️', null),
      hp: fc.integer({ min: 1, max: 1e8 }).map((hundredths) => hundredths / 100),
      multiplier: fc.oneof(
        fc.constant(1.125),
        fc.integer({ min: 1, max: 1e8 }).map((parts) => parts / 10_000),
      ),
      abilityId: fc.option(text),
      abilityDescription: fc.option(text),
    });
    fc.assert(
      fc.property(fc.uniqueArray(fc.tuple(text, enemy), { minLength: 1, selector: ([id]) => id }), (rows) => {
        const enemies = rows.map(([id, fields]) => ({ ...fields, id, englishName: null, level: 3, type: 'boss' }));
        expect(checkEnemies(write(enemies)).items).toEqual(enemies);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
