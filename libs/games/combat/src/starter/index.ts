import { BOSS_LEVELS_AHEAD, HP_RANGES, multiplierRange } from '../review';
import { DEFAULT_ABILITIES, DEFAULT_SETTINGS, type Enemy, type EnemyTable } from '../table';
import { ROSTER, type Entry } from './roster';

const NORMALS_PER_LAYER = 10;
/** The range of each layer's bosses. Together they rise through the source's 350 to 2000. */
const BOSS_HP_STEPS = [350, 450, 560, 690, 830, 990, 1160, 1350, 1550, 1770, 2000];

function enemyOf([emoji, name, englishName, toughness, abilityId]: Entry, layer: number, place: number): Enemy {
  const type = place < NORMALS_PER_LAYER ? 'normal' : 'boss';
  const level = type === 'boss' ? layer + BOSS_LEVELS_AHEAD : layer;
  const [leastHp = 0, mostHp = 0] = type === 'boss' ? BOSS_HP_STEPS.slice(layer - 1) : HP_RANGES.normal;
  const [weakest, strongest] = multiplierRange(level);
  return {
    ...{ name, englishName, emoji, level, type },
    id: String(layer * 100 + place + 1),
    hp: Math.round(leastHp + ((mostHp - leastHp) * toughness) / 10),
    multiplier: Math.round(100 * strongest - 10 * (strongest - weakest) * toughness) / 100,
    abilityId: abilityId ?? null,
    abilityDescription: null,
  };
}

export const STARTER_TABLE: EnemyTable = {
  enemies: ROSTER.flatMap((entries, index) => entries.map((entry, place) => enemyOf(entry, index + 1, place))),
  abilities: DEFAULT_ABILITIES,
  settings: DEFAULT_SETTINGS,
};
