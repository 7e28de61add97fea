import { Random } from '@teneffus/engine';
import { playAsBot } from './bot';
import { campaignsOf, type CombatSetup, type Foe } from './setup';
import { foeOf } from './state';
import { LAYER_COUNT, LAYERS, type EnemyTable } from './table';

export const DEFAULT_RUNS = 1000;
export const DEFAULT_SEED = 1;
const DEADLIEST_LISTED = 10;

export interface LayerFigures {
  layer: number;
  /** The share of all runs that cleared it with no defeat so far. */
  clearRate: number;
  /** Among those runs. 0 when there are none. */
  meanQuestions: number;
}

export interface Deadly extends Pick<Foe, 'id' | 'name' | 'englishName' | 'emoji'> {
  layer: number;
  /** The share of all runs that it ended. */
  share: number;
}

export interface BalanceReport {
  accuracy: number;
  runs: number;
  layers: LayerFigures[];
  deadliest: Deadly[];
}

/** Bots on one table, a few runs at a time so that a caller can show progress. The figures depend only on the seed. */
export class Simulation {
  private readonly draw: (seed: number) => CombatSetup;
  private readonly random: Random;
  private readonly cleared = LAYERS.map(() => ({ runs: 0, questions: 0 }));
  private readonly enders = new Map<string, { foe: Foe; layer: number; runs: number }>();
  private runs = 0;

  constructor(
    table: EnemyTable,
    private readonly accuracy: number,
    seed = DEFAULT_SEED,
  ) {
    this.draw = campaignsOf(table);
    this.random = Random.fromSeed(seed);
  }

  play(runs: number): this {
    for (let left = runs; left > 0; left--) this.playOne();
    return this;
  }

  report(): BalanceReport {
    const { accuracy, runs } = this;
    const layers = this.cleared.map((cleared, index) => ({
      layer: index + 1,
      clearRate: cleared.runs / runs,
      meanQuestions: cleared.runs === 0 ? 0 : Math.round((10 * cleared.questions) / cleared.runs) / 10,
    }));
    const deadliest = [...this.enders.values()]
      .sort((a, b) => b.runs - a.runs)
      .slice(0, DEADLIEST_LISTED)
      .map(({ foe: { id, name, englishName, emoji }, layer, runs: ended }) => ({
        id,
        name,
        englishName,
        emoji,
        layer,
        share: ended / runs,
      }));
    return { accuracy, runs, layers, deadliest };
  }

  private playOne(): void {
    const { state, fights } = playAsBot(this.draw(this.random.below(2 ** 31)), this.accuracy, this.random);
    const hasWon = state.phase.kind === 'over' && state.phase.ending === 'won';
    const cleared = this.cleared.slice(0, hasWon ? LAYER_COUNT : state.checkpoint.layer - 1);
    this.runs++;
    for (const layer of cleared) layer.runs++;
    for (const { layer, questions } of fights) {
      const totals = cleared[layer - 1];
      if (totals) totals.questions += questions;
    }
    if (hasWon) return;
    const foe = foeOf(state);
    this.enders.set(foe.id, { foe, layer: state.checkpoint.layer, runs: (this.enders.get(foe.id)?.runs ?? 0) + 1 });
  }
}
