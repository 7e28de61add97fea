import { LAYER_COUNT, LAYERS, type Enemy, type EnemyType } from './table';

type Range = readonly [from: number, to: number];

export const BOSS_LEVELS_AHEAD = 2;
export const HP_RANGES: Record<EnemyType, Range> = { normal: [120, 180], boss: [350, 2000] };
/** Level 1 runs from the first to the second, and so on. */
const MULTIPLIER_STEPS = [0.8, 1, 1.3, 1.6, 2, 2.5, 3.1, 3.8, 4.6, 5.5, 6.5, 7.8, 9.5];

export function multiplierRange(level: number): Range {
  return [MULTIPLIER_STEPS[level - 1] ?? 0, MULTIPLIER_STEPS[level] ?? 0];
}

/** The layer that draws this enemy, or null if none does. */
export function layerOf({ level, type }: Pick<Enemy, 'level' | 'type'>): number | null {
  const layer = type === 'boss' ? level - BOSS_LEVELS_AHEAD : level;
  return layer >= 1 && layer <= LAYER_COUNT ? layer : null;
}

export type Pools = Record<EnemyType, Enemy[]>[];

/** By layer, from index 0. */
export function poolsOf(enemies: readonly Enemy[]): Pools {
  const pools = LAYERS.map((): Pools[number] => ({ normal: [], boss: [] }));
  for (const enemy of enemies) pools[(layerOf(enemy) ?? 0) - 1]?.[enemy.type].push(enemy);
  return pools;
}

export interface Gap {
  layer: number;
  type: EnemyType;
}

/** A table with a gap cannot be played, so it is never published. */
export function gapsIn(enemies: readonly Enemy[]): Gap[] {
  return poolsOf(enemies).flatMap((pool, index) =>
    (['normal', 'boss'] as const).flatMap((type) => (pool[type].length === 0 ? { layer: index + 1, type } : [])),
  );
}

export type Oddity =
  | { code: 'hp-out-of-range' | 'multiplier-out-of-range'; from: number; to: number }
  | { code: 'never-drawn' | 'unknown-ability' };

/** What is allowed, and yet worth a second look. */
export function odditiesOf(enemy: Enemy, isKnownAbility: (id: string) => boolean): Oddity[] {
  const outside = (code: 'hp-out-of-range' | 'multiplier-out-of-range', value: number, [from, to]: Range) =>
    value < from || value > to ? [{ code, from, to }] : [];
  return [
    ...outside('hp-out-of-range', enemy.hp, HP_RANGES[enemy.type]),
    ...outside('multiplier-out-of-range', enemy.multiplier, multiplierRange(enemy.level)),
    ...(layerOf(enemy) === null ? [{ code: 'never-drawn' } as const] : []),
    ...(enemy.abilityId !== null && !isKnownAbility(enemy.abilityId) ? [{ code: 'unknown-ability' } as const] : []),
  ];
}
