import { HOST, Random } from '@teneffus/engine';
import { BOTS, type BotName } from './bots';
import type { Level } from './level';
import { match3Game } from './match3-game';

export const DEFAULT_RUNS = 500;
export const DEFAULT_SEED = 1;
/** The share of the bot's wins that should fall short of each star. */
const STAR_QUANTILES = [0.05, 0.4, 0.75];

export interface LevelReport {
  id: number;
  winRate: number;
  /** Of all runs, won or lost. */
  medianScore: number;
  /** Null if the bot never won. */
  proposedStars: [number, number, number] | null;
}

const quantile = (sorted: readonly number[], share: number) => sorted[Math.floor(share * sorted.length)] ?? 0;
const ascending = (numbers: readonly number[]) => [...numbers].sort((a, b) => a - b);

/** A bot on one level, with no boosters, through the game's own step. The figures depend only on the seed. */
export class LevelSimulation {
  readonly scores = { won: [] as number[], lost: [] as number[] };
  moves = 0;
  private readonly random: Random;

  constructor(
    private readonly level: Level,
    private readonly bot: BotName,
    seed = DEFAULT_SEED,
  ) {
    this.random = Random.fromSeed(seed);
  }

  play(runs: number): this {
    for (let left = runs; left > 0; left--) {
      let state = match3Game.start({ level: this.level }, this.random.below(2 ** 31));
      for (; state.outcome === null; this.moves++) {
        const { from, to } = BOTS[this.bot](state, this.random);
        state = match3Game.step(state, [{ id: '', seat: HOST, atMs: 0, type: 'swap', from, to }]).state;
      }
      this.scores[state.outcome].push(state.tally.score);
    }
    return this;
  }

  report(): LevelReport {
    const { won, lost } = this.scores;
    const wins = ascending(won);
    let floor = 0;
    const stars = STAR_QUANTILES.map(
      (share) => (floor = Math.max(floor + 100, Math.floor(quantile(wins, share) / 100) * 100)),
    );
    return {
      id: this.level.id,
      winRate: won.length / (won.length + lost.length),
      medianScore: quantile(ascending([...won, ...lost]), 0.5),
      proposedStars: won.length > 0 ? (stars as [number, number, number]) : null,
    };
  }
}
