import type { BalanceReport, EnemyTable } from '@teneffus/games/combat';

export const ACCURACIES = [0.6, 0.75, 0.85, 0.9, 0.95] as const;

export type Side = 'published' | 'draft';

export interface LabRequest {
  tables: { side: Side; table: EnemyTable }[];
  runs: number;
}

/** A report for each of `ACCURACIES`. */
export type LabResult = { side: Side; reports: BalanceReport[] }[];
