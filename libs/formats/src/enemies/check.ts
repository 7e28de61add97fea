import type { Enemy } from '@teneffus/games/combat';
import type { Problem } from '../problems/problem';
import { readWorkbook } from '../table/read-workbook';
import type { FileFormat } from '../table/workbook';
import { enemyKind } from './enemy-kind';

export interface EnemyReport {
  format: FileFormat;
  items: Enemy[];
  problems: Problem[];
}

/** The whole path from a file to its enemies, with every choice left to detection. */
export function checkEnemies(bytes: Uint8Array): EnemyReport {
  const kind = enemyKind();
  const workbook = readWorkbook(bytes);
  const { format } = workbook;
  const choice = kind.chooseSheet(workbook);
  const sheet = workbook.sheets[choice.index];
  if (!sheet) return { format, items: [], problems: workbook.problems };

  const headerRow = kind.findHeader(sheet);
  const { items, problems } = kind.extract(sheet, { headerRow, columns: kind.findColumns(sheet, headerRow) });
  return { format, items: [...items.values()], problems: [...choice.problems, ...problems] };
}
