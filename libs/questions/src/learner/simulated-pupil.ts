import { Random } from '@teneffus/engine';
import type { Item } from './items';
import { chanceOf } from './rating';

/** What being shown the key is worth a moment later, in logits. */
const JUST_SHOWN = 1.5;

/** From −1 to 1, and always the same for one text. */
function quirkOf(text: string): number {
  const seed = Array.from(text).reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
  return Random.fromSeed(seed).between(-1000, 1000) / 1000;
}

/**
 * A made-up pupil of known ability, for tests and the demo. The model is told none of what makes her tick: each question
 * has a hidden difficulty that its prior only hints at, and she has her own strong and weak skills and questions.
 */
export class SimulatedPupil {
  private readonly justShown = new Set<string>();

  constructor(
    private readonly name: string,
    /** In logits. At 0, she gets half of the questions of average difficulty right. */
    public ability: number,
    private readonly random: Random,
  ) {}

  chanceAt({ id, skill, prior, guess }: Item, isJustShown = this.justShown.has(id)): number {
    const difficulty = 0.9 * prior + 1.2 * quirkOf(id) + 0.6 * quirkOf(skill);
    const knack = 0.5 * quirkOf(`${this.name} ${skill}`) + 0.5 * quirkOf(`${this.name} ${id}`);
    return chanceOf(this.ability + knack + (isJustShown ? JUST_SHOWN : 0), difficulty, guess);
  }

  getsRight(item: Item): boolean {
    const isRight = this.random.below(10_000) < this.chanceAt(item) * 10_000;
    if (isRight) this.justShown.delete(item.id);
    else this.justShown.add(item.id);
    return isRight;
  }
}
