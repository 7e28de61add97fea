import { readStored, removeStored, writeStored } from '@teneffus/client';
import { isPlaySet } from '@teneffus/client/saving';
import { combatGame, type CombatSetup } from '@teneffus/games/combat';
import type { PlaySet } from '@teneffus/questions';
import { SKILL_IDS, type SkillId } from '@teneffus/questions/arithmetic';
import type { Source } from './choices';

const KEYS: Record<Source, string> = { arithmetic: 'battle-campaign', set: 'battle-set-campaign' };
const FORMAT = 1;

interface ArithmeticCampaign {
  /** Its `from` is the latest checkpoint. */
  setup: CombatSetup;
  skills: SkillId[];
  /** Only the first run is ranked. */
  ranked: { ticket: string; seed: number; grade: number; version: number } | null;
  set?: never;
}

interface SetCampaign {
  setup: CombatSetup;
  set: PlaySet;
  skills?: never;
  ranked?: never;
}

/** Kept apart from the run's log, so that it outlives a defeat, and rules that can no longer replay that log. */
export type SavedCampaign = ArithmeticCampaign | SetCampaign;

export function readCampaign(source: Source): SavedCampaign | null {
  try {
    const { format, ...saved } = readStored(KEYS[source]) as SavedCampaign & { format: unknown };
    const opened = combatGame.step(combatGame.start(saved.setup, 0), [{ id: '', seat: -1, atMs: 0, type: 'proceed' }]);
    const hasQuestions = saved.set
      ? source === 'set' && isPlaySet(saved.set) && saved.set.questions.length > 0
      : source === 'arithmetic' && saved.skills.length > 0 && saved.skills.every((skill) => SKILL_IDS.includes(skill));
    return format === FORMAT && opened.state.foeHp > 0 && hasQuestions ? saved : null;
  } catch {
    // Damaged storage can hold anything.
    return null;
  }
}

/** False when storage is blocked or full. */
export function writeCampaign(source: Source, campaign: SavedCampaign): boolean {
  return writeStored(KEYS[source], { format: FORMAT, ...campaign });
}

export function forgetCampaign(source: Source): void {
  removeStored(KEYS[source]);
}
