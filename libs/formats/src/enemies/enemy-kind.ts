import {
  abilityFinder,
  DEFAULT_ABILITIES,
  ENEMY_LIMITS,
  ENEMY_TYPES,
  gapsIn,
  type Ability,
  type Enemy,
} from '@teneffus/games/combat';
import type { Extracted, ImportKind, TableLayout } from '../preview/import-kind';
import { error, warning, type Problem } from '../problems/problem';
import { headerOf, isFullRow, rowsBelow, type Sheet } from '../table/workbook';
import {
  chooseSheet,
  ENEMY_COLUMNS,
  findColumns,
  findHeader,
  isHeader,
  recordOf,
  REQUIRED_COLUMNS,
  type EnemyColumn,
} from './columns';
import { EnemyRow, type TableContext } from './enemy-row';
import { notationOf } from './numbers';

/** `abilities` are those of the table that the file is meant for. */
export function enemyKind(abilities: readonly Ability[] = DEFAULT_ABILITIES): ImportKind<Enemy, EnemyColumn> {
  const findAbility = abilityFinder(abilities);
  return {
    fields: ENEMY_COLUMNS,
    chooseSheet,
    findHeader,
    findColumns,
    extract: (sheet, layout) => extract(sheet, layout, (id) => findAbility(id) !== null),
    show(enemy) {
      const texts = Object.entries(recordOf(enemy)).map(([column, value]) => [column, String(value ?? '')]);
      return { texts: Object.fromEntries(texts) as Record<EnemyColumn, string>, extras: [] };
    },
  };
}

function extract(
  sheet: Sheet,
  { headerRow, columns }: TableLayout<EnemyColumn>,
  isKnownAbility: (id: string) => boolean,
): Extracted<Enemy> {
  const refusal = (problem: Problem) => ({ items: new Map<number, Enemy>(), problems: [problem] });
  const missing = REQUIRED_COLUMNS.filter((column) => columns[column] === null);
  if (missing.length > 0) return refusal(error('columns-missing', { text: missing.join(', ') }));
  // Files that were joined end to end repeat their header.
  const rows = rowsBelow(sheet, headerRow).filter(
    (row) => !isHeader(row) && (isFullRow(row) || !row.cells[0]?.startsWith('#')),
  );
  if (rows.length === 0) return refusal(error('no-enemies'));
  if (rows.length > ENEMY_LIMITS.count) return refusal(error('too-many-rows', { limit: ENEMY_LIMITS.count }));

  const table: TableContext = {
    header: headerOf(sheet, headerRow),
    columns,
    notation: notationOf(rows, [columns.base_hp, columns.base_damage_multiplier]),
    delimiter: sheet.delimiter,
    isKnownAbility,
    firstRows: new Map(),
  };
  const items = new Map<number, Enemy>();
  const problems = rows.flatMap((row) => {
    const reader = new EnemyRow(row, table);
    const enemy = reader.read();
    if (enemy) items.set(row.number, enemy);
    return reader.problems;
  });
  if (columns.enemy_emoji === null) problems.push(warning('emoji-column-missing'));
  return { items, problems: [...problems, ...gapWarnings([...items.values()])] };
}

/** Only warnings, since a file may add to a table. */
function gapWarnings(enemies: Enemy[]): Problem[] {
  const gaps = enemies.length > 0 ? gapsIn(enemies) : [];
  return ENEMY_TYPES.flatMap((type) => {
    const layers = gaps.filter((gap) => gap.type === type).map(({ layer }) => layer);
    return layers.length > 0 ? warning(`layers-without-${type}`, { text: layers.join(', ') }) : [];
  });
}
