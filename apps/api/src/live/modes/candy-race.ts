import { raceGame, type RaceMove, type RaceTypes } from '@teneffus/games/match3/race';
import * as z from 'zod';
import type { Mode } from './mode';

const number = z.int32().min(1);
const cell = z.int32().min(0);

/** There is no score in it: the server plays the move. */
const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ number, type: z.literal('swap'), from: cell, to: cell }),
  z.strictObject({ number, type: z.enum(['hammer', 'bomb']), cell }),
  z.strictObject({ number, type: z.literal('shuffle') }),
]);

const mode: Mode<RaceTypes, 'candy-race', RaceMove> = {
  game: raceGame,
  playerMoves: moveSchema,

  async draw({ levelPacks }, { levelId, seconds, language, advancesAlone }) {
    const level = await levelPacks.level(levelId);
    return { setup: { level, seconds, teamCount: 0, advancesAlone }, title: level.name[language] };
  },

  // There is nothing to choose or judge.
  dealer: () => ({ intentFor: (_state, _seat, move) => move }),
};

export const CANDY_RACE: Mode = { ...mode };
