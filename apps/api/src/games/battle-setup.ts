import { MAX_BATTLE_QUESTIONS, type PrepareClassBattle } from '@teneffus/contracts';
import { campaignsOf, type EnemyTable } from '@teneffus/games/combat';
import type { ClassBattleResult, ClassBattleSetup } from '@teneffus/games/combat/class';
import { drawQuestions, type PlaySet } from '@teneffus/questions';
import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import { ApiError } from '../http/api-error';
import type { SetRow } from '../sets/set.entities';
import { correctedSet, earlierGames, type Drawing } from './drawing';

export async function drawBattleSetup(
  drawing: Drawing<SetRow | null>,
  request: PrepareClassBattle,
  enemies: EnemyTable,
): Promise<ClassBattleSetup> {
  const { set, seed, callOrder = [], absent = [] } = drawing;
  return {
    combat: campaignsOf(enemies)(seed),
    callOrder,
    absent,
    set: set && (await drawSet({ ...drawing, set }, request)),
    skills: SKILL_IDS.filter((id) => request.skills.includes(id)),
    pace: request.pace,
  };
}

/** A board keeps the whole setup, so a large set gives those of its questions that the class has met least. */
async function drawSet(drawing: Drawing, request: PrepareClassBattle): Promise<PlaySet> {
  const whole = await correctedSet(drawing, request);
  if (whole.questions.length === 0) throw new ApiError('not-enough-questions', 'The set has no complete question');

  const seen = new Map<string, number>();
  for (const { setId, result } of await earlierGames(drawing, request)) {
    if (setId === whole.id)
      for (const id of (result as ClassBattleResult).questionIds) seen.set(id, (seen.get(id) ?? 0) + 1);
  }
  const questions = drawQuestions(whole.questions, whole.questions.length, drawing.seed)
    .sort((a, b) => (seen.get(a.id) ?? 0) - (seen.get(b.id) ?? 0))
    .slice(0, MAX_BATTLE_QUESTIONS);
  return { ...whole, questions };
}
