import type { CombatSetup } from '@teneffus/games/combat';
import * as z from 'zod';
import { inputSchema } from './board';
import { lineSchema, pageQuerySchema } from './common';
import { abilityFieldsSchema, combatSettingsSchema, enemySchema } from './enemy-table';
import { leaderboardSchema, nicknameSchema } from './leaderboards';
import { versionNumberSchema } from './publishing';

/** A run that is right nine times in ten logs about 2,000. */
export const MAX_BATTLE_INPUTS = 12_000;

const gradeSchema = z.int().min(1).max(8);

export const battleInfoSchema = z.object({
  version: z.int(),
  /** How many different enemies each layer has. */
  enemyCounts: z.array(z.int()),
});
export type BattleInfo = z.infer<typeof battleInfoSchema>;

/** Only a run on a whole grade's skills is ranked. */
export const beginBattleSchema = z.object({ grade: gradeSchema.nullable() });
export type BeginBattle = z.infer<typeof beginBattleSchema>;

const setupSchema = z.object({
  settings: combatSettingsSchema,
  foes: z.array(
    z.array(
      enemySchema.omit({ abilityId: true }).extend({ ability: abilityFieldsSchema.omit({ aliases: true }).nullable() }),
    ),
  ),
  from: z.object({ layer: z.int(), combo: z.int(), defeats: z.int() }),
}) satisfies z.ZodType<CombatSetup>;

export const issuedBattleSchema = z.object({
  version: z.int(),
  seed: z.int(),
  setup: setupSchema,
  /** Signed. It names the seed, the grade and the version, and ranks one log. */
  ticket: z.string().nullable(),
});
export type IssuedBattle = z.infer<typeof issuedBattleSchema>;

const { id, seat, atMs } = inputSchema.shape;
const stamp = { id, seat, atMs };

const battleInputSchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('asked'),
    question: z.object({ id: lineSchema(64), revision: z.int32(), skill: lineSchema(64) }),
    limitMs: z.int().min(1000).max(3_600_000).nullable(),
  }),
  z.object({ ...stamp, type: z.literal('answered'), given: lineSchema(48, 0), right: z.boolean() }),
  z.object({ ...stamp, type: z.enum(['proceed', 'retire', 'deadline']) }),
]);

/** Up to the first malformed input, as listing every fault is slow; and to one past the limit, which is `too-large`. */
function worthReading(log: unknown[]): unknown[] {
  const inputs = log.slice(0, MAX_BATTLE_INPUTS + 1);
  const firstBad = inputs.findIndex((input) => !battleInputSchema.safeParse(input).success);
  return firstBad < 0 ? inputs : inputs.slice(0, firstBad + 1);
}

/** There is no score in it: the server judges the answers again, and replays the log. */
export const rankBattleSchema = z.object({
  ticket: z.string().max(300),
  nickname: nicknameSchema,
  inputs: z.preprocess((log) => (Array.isArray(log) ? worthReading(log) : log), z.array(battleInputSchema)),
});
export type RankBattle = z.infer<typeof rankBattleSchema>;

export const battleBoardQuerySchema = pageQuerySchema.extend({
  grade: z.coerce.number().pipe(gradeSchema),
  /** The published one, unless given. */
  version: z.coerce.number().pipe(versionNumberSchema).optional(),
});
export type BattleBoardQuery = z.infer<typeof battleBoardQuerySchema>;

export const battleBoardSchema = leaderboardSchema.extend({ version: z.int() });
export type BattleBoard = z.infer<typeof battleBoardSchema>;
