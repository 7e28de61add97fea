import type { CombatSettings, Enemy } from './table';

export type ImportMode = 'replace' | 'merge';
export type EnemyField = Exclude<keyof Enemy, 'id'>;

export interface EnemyChanges {
  added: Enemy[];
  changed: { before: Enemy; after: Enemy; fields: EnemyField[] }[];
  removed: Enemy[];
}

const byId = (enemies: readonly Enemy[]) => new Map(enemies.map((enemy) => [enemy.id, enemy]));

/** A file has no English names, so an enemy that it leaves with the same name keeps the one it had. */
export function applyImport(current: readonly Enemy[], imported: readonly Enemy[], mode: ImportMode): Enemy[] {
  const known = byId(current);
  const incoming = imported.map((enemy) => {
    const old = known.get(enemy.id);
    return old?.name === enemy.name ? { ...enemy, englishName: old.englishName } : enemy;
  });
  return mode === 'replace' ? incoming : [...byId([...current, ...incoming]).values()];
}

export function compareEnemies(from: readonly Enemy[], to: readonly Enemy[]): EnemyChanges {
  const [old, kept] = [byId(from), byId(to)];
  return {
    added: to.filter(({ id }) => !old.has(id)),
    removed: from.filter(({ id }) => !kept.has(id)),
    changed: to.flatMap((after) => {
      const before = old.get(after.id);
      const fields = (Object.keys(after) as EnemyField[]).filter((field) => before && before[field] !== after[field]);
      return before && fields.length > 0 ? { before, after, fields } : [];
    }),
  };
}

export function changedSettings(from: CombatSettings, to: CombatSettings): (keyof CombatSettings)[] {
  return (Object.keys(to) as (keyof CombatSettings)[]).filter((name) => from[name] !== to[name]);
}
