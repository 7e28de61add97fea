import type { LiveSetup } from '@teneffus/engine';
import { drawQuestions, extraKeysOf, type Pace, type PlaySet } from '@teneffus/questions';
import { SKILL_IDS, type SkillId } from '@teneffus/questions/arithmetic';
import { campaignsOf, type CombatSetup } from '../setup';
import type { EnemyTable } from '../table';

/** Each is weighed for every question that is dealt. A pupil meets about a third of them. */
export const MAX_RAID_QUESTIONS = 200;
/** A campaign would bring a combo to a later layer, and its enemies are made for that. */
const OPENING_COMBO = { perLayer: 20, most: 100 };

export interface RaidSet extends PlaySet {
  extraKeys: string[];
}

export interface RaidSetup extends LiveSetup {
  combat: CombatSetup;
  /** The dealer asks from the set, or with none from the skills. */
  set: RaidSet | null;
  skills: SkillId[];
  pace: Pace;
}

export interface RaidRequest {
  set: PlaySet | null;
  skills: readonly SkillId[];
  layer: number;
  pace: Pace;
  advancesAlone: boolean;
}

export function drawRaid(table: EnemyTable, request: RaidRequest, seed: number): RaidSetup {
  const { set, skills, layer, pace, advancesAlone } = request;
  const { settings, foes } = campaignsOf(table)(seed);
  const combo = Math.min(OPENING_COMBO.most, OPENING_COMBO.perLayer * (layer - 1));
  return {
    ...{ teamCount: 0, advancesAlone, pace },
    combat: {
      settings,
      foes: foes.map((ofLayer, index) => (index === layer - 1 ? ofLayer : [])),
      from: { layer, combo, defeats: 0 },
    },
    set: set && drawSet(set, seed),
    skills: SKILL_IDS.filter((id) => skills.includes(id)),
  };
}

function drawSet(whole: PlaySet, seed: number): RaidSet {
  const set = { ...whole, questions: drawQuestions(whole.questions, MAX_RAID_QUESTIONS, seed) };
  return { ...set, extraKeys: extraKeysOf(set) };
}
