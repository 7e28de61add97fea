import { givenSchema } from '@teneffus/contracts';
import { QUIZ_LIMITS } from '@teneffus/games/quiz';
import { dealShow, ShowDealer, showGame, type ShowMove, type ShowTypes } from '@teneffus/games/quiz/show';
import * as z from 'zod';
import { ApiError } from '../../http/api-error';
import { isRude } from '../../leaderboards/nicknames';
import type { Mode } from './mode';

const mode: Mode<ShowTypes, 'quiz-show', ShowMove> = {
  game: showGame,
  playerMoves: z.object({ question: z.int().min(1).max(QUIZ_LIMITS.questionCount.max), given: givenSchema }),
  draw({ set, seed }, request) {
    const setup = set && dealShow(set, request, seed);
    if (!setup) throw new ApiError('not-enough-questions', 'The set has no complete question');
    return { setup };
  },
  dealer: ({ setup }) => new ShowDealer(setup, isRude),
};

export const QUIZ_SHOW: Mode = { ...mode };
