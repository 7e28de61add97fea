import type { Enemy } from '@teneffus/games/combat';
import type { SheetChoice } from '../preview/import-kind';
import { warning } from '../problems/problem';
import { headerWords } from '../table/header-words';
import { columnCount, headerOf, type Row, type Sheet, type Workbook } from '../table/workbook';

/** The nine columns, in their usual order: each one's field, and other headers that mean it. */
const COLUMNS = {
  enemy_id: ['id', 'id kimlik dusmankimligi dusmanid'],
  enemy_name: ['name', 'name ad adi isim dusmanadi'],
  enemy_emoji: ['emoji', 'emoji dusmanemojisi'],
  base_hp: ['hp', 'hp can temelcan'],
  base_damage_multiplier: ['multiplier', 'multiplier damagemultiplier carpan hasarcarpani'],
  difficulty_level: ['level', 'level difficulty seviye zorluk zorlukseviyesi'],
  enemy_type: ['type', 'type tur tip dusmanturu'],
  special_ability_id: ['abilityId', 'ability abilityid specialability yetenek ozelyetenek'],
  special_ability_description: ['abilityDescription', 'description abilitydescription aciklama yetenekaciklamasi'],
} as const satisfies Record<string, [keyof Enemy, string]>;

export type EnemyColumn = keyof typeof COLUMNS;
export type EnemyRecord = { [Column in EnemyColumn]: Enemy[(typeof COLUMNS)[Column][0]] };

export const ENEMY_COLUMNS = Object.keys(COLUMNS) as EnemyColumn[];
export const REQUIRED_COLUMNS = ENEMY_COLUMNS.slice(0, 7).filter((column) => column !== 'enemy_emoji');
const LEAST_NAMED = 3;
const HEADER_SEARCH_ROWS = 200;

const BY_HEADER = new Map(
  ENEMY_COLUMNS.flatMap((column) =>
    [column.replaceAll('_', ''), ...COLUMNS[column][1].split(' ')].map((header) => [header, column] as const),
  ),
);

export function recordOf(enemy: Enemy): EnemyRecord {
  return Object.fromEntries(ENEMY_COLUMNS.map((column) => [column, enemy[COLUMNS[column][0]]])) as EnemyRecord;
}

const columnsNamedIn = (row: Row | undefined) =>
  row?.cells.map((cell) => BY_HEADER.get(headerWords(cell).join(''))) ?? [];

export function isHeader(row: Row): boolean {
  return new Set(columnsNamedIn(row).filter(Boolean)).size >= LEAST_NAMED;
}

export function findHeader(sheet: Sheet): number | null {
  return sheet.rows.slice(0, HEADER_SEARCH_ROWS).find(isHeader)?.number ?? null;
}

/** With no header, a table that is wide enough is taken to be in the usual order. */
export function findColumns(sheet: Sheet, headerRow: number | null): Record<EnemyColumn, number | null> {
  const header = headerOf(sheet, headerRow);
  const usualOrder = columnCount(sheet) >= ENEMY_COLUMNS.indexOf('enemy_type') + 1 ? ENEMY_COLUMNS : [];
  const named = header ? columnsNamedIn(header) : usualOrder;
  const placeOf = (column: EnemyColumn) => {
    // The column's own name wins over a synonym, such as an `id` that a database export put first.
    const exact = header?.cells.findIndex((cell) => cell.toLowerCase() === column) ?? -1;
    const place = exact < 0 ? named.indexOf(column) : exact;
    return place < 0 ? null : place;
  };
  return Object.fromEntries(ENEMY_COLUMNS.map((column) => [column, placeOf(column)])) as Record<
    EnemyColumn,
    number | null
  >;
}

export function chooseSheet({ sheets }: Workbook): SheetChoice {
  const ranked = sheets
    .map((sheet, index) => ({ sheet, index, hasHeader: findHeader(sheet) !== null }))
    .filter(({ sheet }) => sheet.rows.length > 0)
    .sort((a, b) => Number(b.hasHeader) - Number(a.hasHeader) || Number(a.sheet.hidden) - Number(b.sheet.hidden));
  const rivals = ranked.slice(1).filter(({ hasHeader, sheet }) => hasHeader && !sheet.hidden);
  const text = rivals.map(({ sheet }) => sheet.name).join(', ');
  return { index: ranked[0]?.index ?? 0, problems: rivals.length > 0 ? [warning('other-enemy-sheets', { text })] : [] };
}
