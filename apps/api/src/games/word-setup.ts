import type { PrepareWordGame } from '@teneffus/contracts';
import { boardWord, dealWords, suitsWordGame, type WordResult, type WordSetup } from '@teneffus/games/word';
import { skillOf } from '@teneffus/questions';
import { MoreThan, type EntityManager } from 'typeorm';
import { ApiError } from '../http/api-error';
import { RunRow } from '../runs/run.entities';
import { publish } from '../sets/publish';
import type { SetRow } from '../sets/set.entities';
import { DAY_MS, fromNow } from '../time';
import { classKey } from './class-key';

/** About a school year: after that, 5/A is other children. */
const MEMORY_MS = 300 * DAY_MS;
const GAMES_REMEMBERED = 200;
/** A word that waits in another prepared game is a worse choice than a new one, and a better one than a played one. */
const WAITING_WEIGHT = 0.1;

export async function drawWordSetup(
  manager: EntityManager,
  { set, ownerId, seed }: { set: SetRow; ownerId: string; seed: number },
  request: PrepareWordGame,
): Promise<WordSetup> {
  const words = (await publish(manager, set)).filter(({ content }) => suitsWordGame(content));
  const cards = words.map(({ questionId, revision, content }) => ({
    questionId,
    revision,
    skill: skillOf(content, set.id),
    clue: content.prompt,
    answer: content.answers[0] ?? '',
  }));
  const timesSeen = await wordsSeen(manager, ownerId, classKey(request.className));
  const options = { ...request, teamCount: request.teamNames.length };
  const setup = dealWords({ language: set.language, cards, timesSeen }, options, seed);
  if (!setup) throw new ApiError('not-enough-words', 'The set has fewer playable words than there are teams');
  return setup;
}

/** Counts every teacher's games with the class. Games with no class count only among her own. */
async function wordsSeen(manager: EntityManager, ownerId: string, key: string): Promise<Map<string, number>> {
  const runs = await manager.find(RunRow, {
    where: { game: 'word', classKey: key, createdAt: MoreThan(fromNow(-MEMORY_MS)), ...(key === '' && { ownerId }) },
    order: { createdAt: 'DESC' },
    take: GAMES_REMEMBERED,
  });

  const seen = new Map<string, number>();
  const count = (word: string, weight: number) => seen.set(word, (seen.get(word) ?? 0) + weight);
  for (const { status, setup, result } of runs) {
    for (const { word } of (result as WordResult).words) count(word, 1);
    if (status !== 'ready' && status !== 'playing') continue;
    const { hands, language } = setup as WordSetup;
    for (const { answer } of hands.flat()) count(boardWord(answer, language), WAITING_WEIGHT);
  }
  return seen;
}
