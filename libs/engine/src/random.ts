import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A generator at rest. It is plain JSON, and lives inside a game's state. */
export type RandomState = readonly number[];

/** A seeded generator, for use within one step: restore it, draw, and save it back into the state. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Without a jump, neighbouring seeds begin with neighbouring numbers.
    generator.jump();
    return new Random(generator);
  }

  static restore(state: RandomState): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  save(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 to `count − 1`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
