import { Random } from '@teneffus/engine';
import { poolsOf } from './review';
import { abilityFinder, type Ability, type CombatSettings, type Enemy, type EnemyTable } from './table';

export const FIGHTS_PER_LAYER = 10;
const BOSS_PLACES = [4, 9];

/** An enemy as a run meets it. An ability that the table does not define is gone, with its description. */
export interface Foe extends Omit<Enemy, 'abilityId'> {
  ability: Omit<Ability, 'aliases'> | null;
}

/** Where a run begins. It is stored apart from any log, so a campaign outlives the rules that it began under. */
export interface Checkpoint {
  layer: number;
  combo: number;
  /** On this layer. Each makes it gentler. */
  defeats: number;
}

export const FIRST_CHECKPOINT: Checkpoint = { layer: 1, combo: 0, defeats: 0 };

/** Holds all that it needs of the table, so a later version changes nothing in it. */
export interface CombatSetup {
  settings: CombatSettings;
  /** By layer, in the order met. */
  foes: Foe[][];
  from: Checkpoint;
}

export const isBossPlace = (place: number) => BOSS_PLACES.includes(place);

/** Prepares a table with no gaps, once, for any number of draws. */
export function campaignsOf(table: EnemyTable): (seed: number) => CombatSetup {
  const findAbility = abilityFinder(table.abilities);
  const asFoe = ({ abilityId, ...enemy }: Enemy): Foe => {
    const found = findAbility(abilityId);
    if (!found) return { ...enemy, ability: null, abilityDescription: null };
    const { aliases, ...ability } = found;
    return { ...enemy, ability };
  };
  const pools = poolsOf(table.enemies).map(({ normal, boss }) => ({
    normal: normal.map(asFoe),
    boss: boss.map(asFoe),
  }));

  return (seed) => {
    // Not the seed itself, from which the abilities' luck is drawn.
    const random = Random.fromSeed(~seed);
    const foes = pools.map((pool) => {
      const [normal, boss] = [drawer(pool.normal, random), drawer(pool.boss, random)];
      return Array.from({ length: FIGHTS_PER_LAYER }, (_, place) => (isBossPlace(place) ? boss() : normal()));
    });
    return { settings: table.settings, foes, from: FIRST_CHECKPOINT };
  };
}

/** Draws at random, and repeats nobody while the pool has others. */
function drawer(pool: readonly Foe[], random: Random): () => Foe {
  const met = new Set<Foe>();
  return () => {
    if (met.size === pool.length) met.clear();
    let foe = random.pick(pool);
    while (met.has(foe)) foe = random.pick(pool);
    met.add(foe);
    return foe;
  };
}
