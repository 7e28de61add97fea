import type { Ability, CombatSetup, Enemy, EnemyTable } from '@teneffus/games/combat';

/** Enough to meet every one of about 40 normal enemies and 10 bosses a layer. Of a larger table, a file gets a sample. */
const MOST_DRAWS = 60;

/**
 * The published enemies, gathered from drawn campaigns until `total` different ones are met. Only an admin may read
 * the table itself, and a campaign holds all that a battle needs of it.
 */
export async function collectEnemies(draw: () => Promise<CombatSetup>, total: number): Promise<EnemyTable> {
  const enemies = new Map<string, Enemy>();
  const abilities = new Map<string, Ability>();
  for (let draws = 1; ; draws++) {
    const { foes, settings } = await draw();
    for (const { ability, ...enemy } of foes.flat()) {
      enemies.set(enemy.id, { ...enemy, abilityId: ability?.id ?? null });
      if (ability) abilities.set(ability.id, { ...ability, aliases: [] });
    }
    if (enemies.size >= total || draws === MOST_DRAWS)
      return { enemies: [...enemies.values()], abilities: [...abilities.values()], settings };
  }
}
