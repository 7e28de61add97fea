// Elo for a pupil against a question. Both are rated in logits, and the gap between them gives her chance.

export interface Rating {
  value: number;
  /** How many answers it rests on. */
  count: number;
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const logistic = (logits: number) => 1 / (1 + Math.exp(-logits));
export const logit = (chance: number) => Math.log(chance / (1 - chance));

/** `guess` is the chance of a pupil who knows nothing. */
export function chanceOf(ability: number, difficulty: number, guess: number): number {
  return guess + (1 - guess) * logistic(ability - difficulty);
}

/** Her chance, with no guessing, on a skill's average question. Unlike her success rate, it is not held at the aim. */
export const mastery = (ability: number) => logistic(ability);

/** Large at first, so that she is soon placed. It never reaches 0, because she learns. */
export const abilityStep = (count: number) => Math.max(0.2, 1 / (0.8 + 0.15 * count));

/** A question does not change, so its rating settles. */
export const difficultyStep = (count: number) => Math.max(0.05, 1 / (1 + 0.08 * count));

/** Until a pupil is placed, her answer says more about her than about the question. */
export const trustIn = ({ count }: Rating) => count / (count + 3);
