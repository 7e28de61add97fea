import type { PrepareQuiz } from '@teneffus/contracts';
import { dealCards, type QuizResult, type QuizSetup, type TimesSeen } from '@teneffus/games/quiz';
import { ApiError } from '../http/api-error';
import { correctedSet, earlierGames, isWaiting, WAITING_WEIGHT, type Drawing } from './drawing';

export async function drawQuizSetup(drawing: Drawing, request: PrepareQuiz): Promise<QuizSetup> {
  const { seed, callOrder } = drawing;
  const setup = dealCards(
    await correctedSet(drawing, request),
    { ...request, teamCount: request.teamNames.length },
    seed,
    await questionsSeen(drawing, request),
  );
  if (!setup)
    throw new ApiError('not-enough-questions', 'No question in the set can be answered with one of four cards');
  return { ...setup, ...(callOrder && { callOrder }) };
}

async function questionsSeen(drawing: Drawing, request: PrepareQuiz): Promise<TimesSeen> {
  const seen = new Map<string, number>();
  const count = (id: string, weight: number) => seen.set(id, (seen.get(id) ?? 0) + weight);
  for (const run of await earlierGames(drawing, request)) {
    // A question's id is unique only within its set.
    if (run.setId !== drawing.set.id) continue;
    for (const { questionId, isSecondGo } of (run.result as QuizResult).rounds) if (!isSecondGo) count(questionId, 1);
    if (isWaiting(run)) for (const { id } of (run.setup as QuizSetup).set.questions) count(id, WAITING_WEIGHT);
  }
  return seen;
}
