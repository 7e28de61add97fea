import type { Language } from '@teneffus/questions';
import { VALUE_SKILLS } from '@teneffus/questions/arithmetic';

/** Number mode changes what a candy shows and no rule, so one log replays alike in every mode. */
export const MODES = ['classic', ...VALUE_SKILLS] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, Record<Language, string>> = {
  classic: { tr: 'Şekerler', en: 'Candies' },
  sums: { tr: '20’ye kadar', en: 'Sums to 20' },
  tables: { tr: 'Çarpım tablosu', en: 'Times tables' },
  fractions: { tr: 'Denk kesirler', en: 'Equal fractions' },
  percentages: { tr: 'Yüzdeler', en: 'Percentages' },
};
