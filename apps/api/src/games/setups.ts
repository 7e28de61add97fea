import type { PreparedGameId, PrepareGame } from '@teneffus/contracts';
import type { Drawing } from './drawing';
import { drawQuizSetup } from './quiz-setup';
import { drawWordSetup } from './word-setup';

type Requests = { [Id in PreparedGameId]: Extract<PrepareGame, { game: Id }> };

const SETUPS: { [Id in PreparedGameId]: (drawing: Drawing, request: Requests[Id]) => Promise<object> } = {
  word: drawWordSetup,
  quiz: drawQuizSetup,
};

export function drawSetup<Id extends PreparedGameId>(
  game: Id,
  drawing: Drawing,
  request: Requests[Id],
): Promise<object> {
  return SETUPS[game](drawing, request);
}
