import { comparisonKey } from '@teneffus/questions';

/** `5/A`, `5-a` and `5 A` are one class. `5/C` and `5/Ç` are two, as they are in a Turkish school. */
export function classKey(className: string): string {
  const key = comparisonKey(className, 'tr');
  return key.replace(/[^\p{L}\p{N}]/gu, '') || key;
}
