import type { Enemy } from '@teneffus/games/combat';
import type { Language } from '@teneffus/questions';
import { writeCsv } from '../text/write-csv';
import { writeXlsx } from '../xlsx/write-xlsx';
import { ENEMY_COLUMNS, recordOf } from './columns';

function tableOf(enemies: readonly Enemy[]): (string | number)[][] {
  return [ENEMY_COLUMNS, ...enemies.map((enemy) => Object.values(recordOf(enemy)).map((value) => value ?? ''))];
}

/** As Excel reads it in that language: semicolons and decimal commas, or commas and decimal points. */
export function writeEnemiesCsv(enemies: readonly Enemy[], language: Language): Uint8Array<ArrayBuffer> {
  return writeCsv(tableOf(enemies), language);
}

export function writeEnemiesXlsx(enemies: readonly Enemy[]): Uint8Array<ArrayBuffer> {
  return writeXlsx('enemies', tableOf(enemies));
}
