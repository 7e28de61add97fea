import { describeProblem } from '@teneffus/formats';
import { odditiesOf, type Enemy } from '@teneffus/games/combat';
import type { Language } from '@teneffus/questions';

/** In the same words as an import's warnings. */
export function warningsAbout(enemy: Enemy, isKnownAbility: (id: string) => boolean, language: Language): string[] {
  return odditiesOf(enemy, isKnownAbility).map(({ code, ...range }) =>
    describeProblem({ code, params: { ...range, text: enemy.abilityId ?? '' } }, language),
  );
}
