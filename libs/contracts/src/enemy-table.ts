import {
  EFFECTS,
  ENEMY_LIMITS,
  ENEMY_TYPES,
  MAX_LEVEL,
  NUMBER_SETTINGS,
  SETTING_RANGES,
  type Ability,
  type Enemy,
  type EnemyTable,
  type NumberSetting,
} from '@teneffus/games/combat';
import * as z from 'zod';
import { isDistinct, lineSchema, listSchema } from './common';
import { workspaceSchema, draftSchema } from './publishing';

export const MAX_ABILITIES = 200;
export const MAX_ABILITY_NAME_LENGTH = 40;
const MAX_ALIASES = 1000;

/** Kept to the decimals that a file keeps, so that an export imports again unchanged. */
const measureSchema = (max: number, places: number) =>
  z
    .number()
    .min(10 ** -places)
    .max(max)
    .overwrite((value) => Number(value.toFixed(places)));
const percentSchema = z.number().min(0).max(100);
const keySchema = lineSchema(ENEMY_LIMITS.idLength);

export const enemySchema = z.object({
  id: keySchema,
  name: lineSchema(ENEMY_LIMITS.nameLength),
  englishName: lineSchema(ENEMY_LIMITS.nameLength).nullable(),
  emoji: lineSchema(ENEMY_LIMITS.emojiLength).nullable(),
  hp: measureSchema(ENEMY_LIMITS.hp, 2),
  multiplier: measureSchema(ENEMY_LIMITS.multiplier, 4),
  level: z.int().min(1).max(MAX_LEVEL),
  type: z.enum(ENEMY_TYPES),
  abilityId: keySchema.nullable(),
  abilityDescription: lineSchema(ENEMY_LIMITS.descriptionLength).nullable(),
}) satisfies z.ZodType<Enemy>;

export const abilityFieldsSchema = z.object({
  id: keySchema,
  name: z.object({ tr: lineSchema(MAX_ABILITY_NAME_LENGTH), en: lineSchema(MAX_ABILITY_NAME_LENGTH) }),
  effect: z.enum(EFFECTS),
  chance: percentSchema,
  strength: percentSchema,
  aliases: listSchema(keySchema, MAX_ALIASES),
}) satisfies z.ZodType<Ability>;

/** An enemy that avoids more of the damage than this could hardly be beaten. */
export const MAX_EVADED_PERCENT = 75;

export const abilitySchema = abilityFieldsSchema.refine(
  ({ effect, chance, strength }) => effect !== 'evade' || (chance * strength) / 100 <= MAX_EVADED_PERCENT,
  `Evasion may avoid at most ${MAX_EVADED_PERCENT}% of the damage`,
);

const numberSettings = Object.fromEntries(
  NUMBER_SETTINGS.map((name) => [name, z.number().min(SETTING_RANGES[name].min).max(SETTING_RANGES[name].max)]),
) as Record<NumberSetting, z.ZodNumber>;

export const combatSettingsSchema = z.object({ ...numberSettings, comboResets: z.boolean() });

export const enemyTableSchema = z.object({
  enemies: listSchema(enemySchema, ENEMY_LIMITS.count).refine(
    (enemies) => isDistinct(enemies.map(({ id }) => id)),
    'Enemy ids must be unique',
  ),
  abilities: listSchema(abilitySchema, MAX_ABILITIES).refine(
    (abilities) => isDistinct(abilities.flatMap(({ id, aliases }) => [id, ...aliases]).map((id) => id.toLowerCase())),
    'Ability ids and aliases must be unique',
  ),
  settings: combatSettingsSchema,
}) satisfies z.ZodType<EnemyTable>;

export const enemyWorkspaceSchema = workspaceSchema(enemyTableSchema);
export const enemyDraftSchema = draftSchema(enemyTableSchema);
