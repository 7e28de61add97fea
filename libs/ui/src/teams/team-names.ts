import type { Language } from '@teneffus/questions';

/** What teams are called, by seat, until somebody renames them. */
export const TEAM_NAMES: Record<Language, readonly string[]> = {
  tr: ['Aslanlar', 'Yunuslar', 'Flamingolar', 'Pandalar', 'Kelebekler', 'Tilkiler'],
  en: ['Lions', 'Dolphins', 'Flamingos', 'Pandas', 'Butterflies', 'Foxes'],
};
