import type { PrepareWordGame } from '@teneffus/contracts';
import { boardWord, dealWords, suitsWordGame, type WordResult, type WordSetup } from '@teneffus/games/word';
import { ApiError } from '../http/api-error';
import { correctedSet, earlierGames, isWaiting, WAITING_WEIGHT, type Drawing } from './drawing';

export async function drawWordSetup(drawing: Drawing, request: PrepareWordGame): Promise<WordSetup> {
  const { set, seed } = drawing;
  const words = (await correctedSet(drawing, request)).questions.filter(suitsWordGame);
  const cards = words.map(({ id, revision, skill, prompt, answers }) => ({
    questionId: id,
    revision,
    skill,
    clue: prompt,
    answer: answers[0] ?? '',
  }));
  const timesSeen = await wordsSeen(drawing, request);
  const options = { ...request, teamCount: request.teamNames.length };
  const setup = dealWords({ language: set.language, cards, timesSeen }, options, seed);
  if (!setup) throw new ApiError('not-enough-words', 'The set has fewer playable words than there are teams');
  return setup;
}

async function wordsSeen(drawing: Drawing, request: PrepareWordGame): Promise<Map<string, number>> {
  const seen = new Map<string, number>();
  const count = (word: string, weight: number) => seen.set(word, (seen.get(word) ?? 0) + weight);
  for (const run of await earlierGames(drawing, request)) {
    for (const { word } of (run.result as WordResult).words) count(word, 1);
    if (!isWaiting(run)) continue;
    const { hands, language } = run.setup as WordSetup;
    for (const { answer } of hands.flat()) count(boardWord(answer, language), WAITING_WEIGHT);
  }
  return seen;
}
