import type { Item } from './items';
import { remembered, type Memory, type Outcome } from './memory';
import { abilityStep, chanceOf, difficultyStep, trustIn, type Rating } from './rating';

/** A pupil of whom nothing is known is taken to get about three in four right. */
const USUAL_ABILITY = 1;
/** How many answers' weight that guess has, and the most that any one other skill has. */
const USUAL_WEIGHT = 2;
const MOST_WEIGHT = 20;
/** In logits: how she did on this very question says something that neither rating holds. */
const HISTORY = { known: 0.3, missed: -0.3 };

const moved = ({ value, count }: Rating, by: number): Rating => ({ value: value + by, count: count + 1 });

/** What is known of one pupil, and of the questions that she may meet. A host loads it, and stores what changes. */
export class Learner {
  constructor(
    /** By skill. */
    readonly abilities = new Map<string, Rating>(),
    /** By question. The whole school shares these. */
    readonly difficulties = new Map<string, Rating>(),
    readonly memories = new Map<string, Memory>(),
  ) {}

  chanceAt(item: Item): number {
    const memory = this.memories.get(item.id);
    const history = memory ? HISTORY[memory.box > 0 ? 'known' : 'missed'] : 0;
    return chanceOf(this.abilityIn(item.skill).value + history, this.difficultyOf(item).value, item.guess);
  }

  /** Returns the three things that the answer bears on, as they now are. */
  learn(item: Item, outcome: Outcome): { ability: Rating; difficulty: Rating; memory: Memory } {
    const memory = remembered(this.memories.get(item.id), outcome);
    this.memories.set(item.id, memory);
    const [her, its] = [this.abilityIn(item.skill), this.difficultyOf(item)];
    if (outcome.isRetry) return { ability: her, difficulty: its, memory };

    const surprise = Number(outcome.right) - this.chanceAt(item);
    const ability = moved(her, abilityStep(her.count) * surprise);
    const difficulty = moved(its, -trustIn(her) * difficultyStep(its.count) * surprise);
    this.abilities.set(item.skill, ability);
    this.difficulties.set(item.id, difficulty);
    return { ability, difficulty, memory };
  }

  /** A new skill starts from how she does in her others. */
  private abilityIn(skill: string): Rating {
    const known = this.abilities.get(skill);
    if (known) return known;
    let [sum, weight] = [USUAL_ABILITY * USUAL_WEIGHT, USUAL_WEIGHT];
    for (const { value, count } of this.abilities.values()) {
      sum += value * Math.min(count, MOST_WEIGHT);
      weight += Math.min(count, MOST_WEIGHT);
    }
    return { value: sum / weight, count: 0 };
  }

  private difficultyOf({ id, prior }: Item): Rating {
    return this.difficulties.get(id) ?? { value: prior, count: 0 };
  }
}
