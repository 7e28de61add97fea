// The seven open routes under `/api`. Their Turkish field names are fixed.
import * as z from 'zod';
import { lineSchema, timestampSchema } from './common';

export const turkishErrorSchema = z.object({ hata: z.string() });

export const turkishHealthSchema = z.object({ durum: z.string(), oyun: z.string(), bolumSayisi: z.int() });
export type TurkishHealth = z.infer<typeof turkishHealthSchema>;

export const turkishCandySchema = z.object({ id: z.int(), ad: z.string(), renk: z.string(), sekil: z.string() });
export type TurkishCandy = z.infer<typeof turkishCandySchema>;

export const turkishLevelSchema = z.object({
  id: z.int(),
  ad: z.string(),
  satir: z.int(),
  sutun: z.int(),
  hamle: z.int(),
  yildizlar: z.array(z.int()),
  /** `renk` is a candy's id. */
  hedefler: z.array(z.object({ tip: z.enum(['score', 'collect', 'jel']), renk: z.int().optional(), adet: z.int() })),
});
export type TurkishLevel = z.infer<typeof turkishLevelSchema>;

/** `row:column`, from 0. */
const jellySchema = z.array(z.string());

export const turkishLayoutSchema = turkishLevelSchema.extend({
  tahtaDuzeni: z.array(z.array(z.enum(['normal', 'block']))),
  jel: jellySchema,
});
export type TurkishLayout = z.infer<typeof turkishLayoutSchema>;

export const turkishBoardSchema = z.object({
  levelId: z.int(),
  /** Rows of candy ids. A blocked cell is null. */
  tahta: z.array(z.array(z.int().nullable())),
  jel: jellySchema,
});
export type TurkishBoard = z.infer<typeof turkishBoardSchema>;

const scoreSchema = z.object({
  isim: z.string(),
  skor: z.int(),
  yildiz: z.int(),
  tarih: timestampSchema,
  dogrulandi: z.boolean(),
});
export type TurkishScore = z.infer<typeof scoreSchema>;

export const turkishLeaderboardSchema = z.object({ levelId: z.int(), kayitlar: z.array(scoreSchema) });
export type TurkishLeaderboard = z.infer<typeof turkishLeaderboardSchema>;

export const postScoreSchema = z.object({
  levelId: z.int(),
  isim: lineSchema(40),
  skor: z.int32().min(0),
  yildiz: z.int().min(0).max(3),
});
export type PostScore = z.infer<typeof postScoreSchema>;

export const postedSchema = z.object({ basarili: z.literal(true), kayitlar: z.array(scoreSchema) });
export type Posted = z.infer<typeof postedSchema>;
