import type { Language } from '@teneffus/questions';

export const LAYER_COUNT = 10;
export const LAYERS = Array.from({ length: LAYER_COUNT }, (_, index) => index + 1);
export const MAX_LEVEL = 12;
export const ENEMY_TYPES = ['normal', 'boss'] as const;
export type EnemyType = (typeof ENEMY_TYPES)[number];

export const ENEMY_LIMITS = {
  count: 20_000,
  idLength: 64,
  nameLength: 80,
  emojiLength: 32,
  descriptionLength: 500,
  hp: 1_000_000,
  multiplier: 10_000,
} as const;

export interface Enemy {
  id: string;
  name: string;
  /** Null shows `name` in English too. It is not among the nine columns of a file. */
  englishName: string | null;
  emoji: string | null;
  hp: number;
  multiplier: number;
  level: number;
  type: EnemyType;
  abilityId: string | null;
  abilityDescription: string | null;
}

/**
 * | Effect    | Fires              | Its strength is a share of |
 * | --------- | ------------------ | -------------------------- |
 * | `drain`   | when it strikes    | the combo that is left     |
 * | `regen`   | after any question | its full HP                |
 * | `reflect` | when it is hit     | the hit, sent back         |
 * | `evade`   | when it is hit     | the hit, avoided           |
 * | `stun`    | when it strikes    | a second strike            |
 */
export const EFFECTS = ['drain', 'regen', 'reflect', 'evade', 'stun'] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Ability {
  id: string;
  name: Record<Language, string>;
  effect: Effect;
  /** In per cent, as is `strength`. */
  chance: number;
  strength: number;
  /** Other ids in the table that mean this ability. */
  aliases: string[];
}

export const DEFAULT_ABILITIES: Ability[] = [
  {
    id: 'combo_drain',
    name: { tr: 'Kombo Hırsızı', en: 'Combo Thief' },
    effect: 'drain',
    chance: 100,
    strength: 10,
    aliases: [],
  },
  { id: 'hp_regen', name: { tr: 'İyileşme', en: 'Healing' }, effect: 'regen', chance: 100, strength: 0.5, aliases: [] },
  {
    id: 'damage_reflect',
    name: { tr: 'Dikenler', en: 'Thorns' },
    effect: 'reflect',
    chance: 100,
    strength: 10,
    aliases: [],
  },
  { id: 'evasion', name: { tr: 'Çeviklik', en: 'Dodge' }, effect: 'evade', chance: 15, strength: 100, aliases: [] },
  {
    id: 'stun_chance',
    name: { tr: 'Sersemletme', en: 'Stun' },
    effect: 'stun',
    chance: 25,
    strength: 100,
    aliases: [],
  },
];

/** Each setting's default and limits. A name that ends in `Percent` is in per cent. */
export const SETTING_RANGES = {
  hitBase: { usual: 20, min: 1, max: 1000 },
  hitPerCombo: { usual: 1.3, min: 0, max: 100 },
  strikeBase: { usual: 4, min: 0.1, max: 100 },
  comboLossPercent: { usual: 10, min: 0, max: 100 },
  comboLossMost: { usual: 10, min: 0, max: 1000 },
  playerHp: { usual: 100, min: 10, max: 10_000 },
  playerHpPerLayer: { usual: 20, min: 0, max: 1000 },
  healPercent: { usual: 10, min: 0, max: 100 },
  helpPercent: { usual: 40, min: 1, max: 100 },
  regenMostPercent: { usual: 50, min: 0, max: 90 },
  reflectMostPercent: { usual: 1, min: 0, max: 100 },
} as const;

export type NumberSetting = keyof typeof SETTING_RANGES;
export const NUMBER_SETTINGS = Object.keys(SETTING_RANGES) as NumberSetting[];

export interface CombatSettings extends Record<NumberSetting, number> {
  /** A miss takes the whole combo. */
  comboResets: boolean;
}

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(NUMBER_SETTINGS.map((name) => [name, SETTING_RANGES[name].usual])),
  comboResets: false,
} as CombatSettings;

/** Everything that an admin publishes as one version. */
export interface EnemyTable {
  enemies: Enemy[];
  abilities: Ability[];
  settings: CombatSettings;
}

/** Finds an ability by its id or an alias, in any letter case. */
export function abilityFinder(abilities: readonly Ability[]): (id: string | null) => Ability | null {
  const byId = new Map(
    abilities.flatMap((ability) => [ability.id, ...ability.aliases].map((id) => [id.toLowerCase(), ability] as const)),
  );
  return (id) => (id === null ? null : (byId.get(id.toLowerCase()) ?? null));
}

export function nameOf(enemy: Pick<Enemy, 'name' | 'englishName'>, language: Language): string {
  return (language === 'en' && enemy.englishName) || enemy.name;
}
