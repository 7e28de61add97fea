import { MAX_TEAMS } from '@teneffus/engine';
import { WORD_LIMITS } from '@teneffus/games/word';
import { buzzerGame, dealBuzzer, type BuzzerMove, type BuzzerTypes } from '@teneffus/games/word/buzzer';
import * as z from 'zod';
import { ApiError } from '../../http/api-error';
import type { Mode } from './mode';

const onWord = z.object({ word: z.int().min(1).max(WORD_LIMITS.wordsPerTeam.max) });

const mode: Mode<BuzzerTypes, 'word-buzzer', BuzzerMove> = {
  game: buzzerGame,
  playerMoves: onWord.extend({ type: z.literal('buzz'), pressedAtMs: z.int().min(0) }),
  hostMoves: z.discriminatedUnion('type', [
    onWord.extend({ type: z.enum(['open-letter', 'show-word', 'judge-right', 'judge-wrong']) }),
    onWord.extend({ type: z.literal('start-guess'), team: z.int().min(0).lt(MAX_TEAMS) }),
    onWord.extend({ type: z.literal('flip-verdict'), isRight: z.boolean() }),
  ]),

  draw({ set, seed }, request) {
    const setup = set && dealBuzzer(set, request, seed);
    if (!setup) throw new ApiError('not-enough-words', 'No question in the set suits the word game');
    return { setup };
  },

  // The words are drawn beforehand and the teacher judges, so a move is logged as it is.
  dealer: () => ({ intentFor: (_state, _seat, move) => move }),
};

export const WORD_BUZZER: Mode = { ...mode };
