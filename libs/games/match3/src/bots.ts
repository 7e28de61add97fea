import type { Random } from '@teneffus/engine';
import { cellsMarked, JELLY } from './level';
import { firstClearing, tallyAfter } from './rules';
import { leftOf, type Match3State } from './state';
import { isLegal, legalSwaps, type Swap } from './swaps';

/** Any legal swap, each as likely. Guessing until one is legal is quicker than listing them all. */
function randomSwap({ board }: Match3State, random: Random): Swap {
  for (;;) {
    const guess = random.below(2 * board.cells.length);
    const from = guess >> 1;
    const to = from + (guess & 1 ? board.width : 1);
    if (isLegal(board, from, to)) return { from, to };
  }
}

/** The best immediate progress towards the goals, then the most points. It sees no more than a player: nothing falls. */
export function greedySwap({ board, level, tally }: Match3State): Swap {
  const sizes = level.goals.map((goal) => (goal.type === 'jelly' ? cellsMarked(level, JELLY).length : goal.count));
  let best = { swap: { from: 0, to: 0 }, progress: -1, points: 0 };
  for (const swap of legalSwaps(board)) {
    const clearing = firstClearing({ width: board.width, cells: board.cells.slice() }, swap);
    const { points } = clearing;
    const after = tallyAfter(tally, clearing, points);
    const progress = level.goals.reduce(
      (sum, goal, place) => sum + (leftOf(goal, tally) - leftOf(goal, after)) / (sizes[place] ?? 1),
      0,
    );
    if (progress > best.progress || (progress === best.progress && points >= best.points))
      best = { swap, progress, points };
  }
  return best.swap;
}

export const BOTS = { random: randomSwap, greedy: greedySwap };
export type BotName = keyof typeof BOTS;
